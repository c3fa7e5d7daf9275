from io import BytesIO

import openpyxl
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.support.cast import client_of
from tests.support.html import form_data, soup


def workbook(*sheets, formats=None, merged=()):
    book, file = openpyxl.Workbook(), BytesIO()
    for cells in sheets:
        sheet = book.create_sheet()
        for row in cells:
            sheet.append(row)
        for cell, number_format in (formats or {}).items():
            sheet[cell].number_format = number_format
        for cells_as_one in merged:
            sheet.merge_cells(cells_as_one)
    book.save(file)
    return file.getvalue()


def preview(cast, who, content, page="characters_import", **fields):
    file = SimpleUploadedFile(
        "party.csv", content.encode() if isinstance(content, str) else content
    )
    return client_of(who).post(cast.url(page), {"file": file, **fields})


def confirm(who, previewed, choices=None, **buttons):
    data = form_data(soup(previewed).select_one("form:has([name=previewed])"))
    return client_of(who).post(previewed.wsgi_request.path, data | (choices or {}) | buttons)


def shown(previewed):
    """Each row's name, what is chosen for it, and its values."""
    return [
        " | ".join(" ".join(part.text.split()) for part in row.select("b, [selected], .value"))
        for row in soup(previewed).select("tbody tr")
    ]


def download(cast, who, extension, page="characters_export"):
    return client_of(who).get(cast.url(page, extension)).content
