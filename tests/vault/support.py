from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaigns.access.notes import pages
from tests.support.cast import client_of
from tests.support.downloads import body
from tests.support.html import soup, text


def zipped(files, method=ZIP_DEFLATED):
    packed = BytesIO()
    with ZipFile(packed, "w", method) as vault:
        for name, content in files.items():
            vault.writestr(name, content)
    return packed.getvalue()


def png(colour="teal"):
    file = BytesIO()
    Image.new("RGB", (8, 8), colour).save(file, "PNG")
    return file.getvalue()


def preview(cast, vault, **data):
    """`vault` is a zip, or its files by name."""
    file = SimpleUploadedFile("world.zip", vault if isinstance(vault, bytes) else zipped(vault))
    return client_of(cast.gm).post(cast.url("vault_import"), {"file": file, **data}, follow=True)


def confirm(cast, shown, **data):
    upload = soup(shown).select_one("[name=upload]")["value"]
    sent = {"upload": upload, **data}
    return client_of(cast.gm).post(cast.url("vault_preview"), sent, follow=True)


def imported(cast, vault, **data):
    """All of the campaign's pages afterwards, by title."""
    ended = confirm(cast, preview(cast, vault), **data)
    assert soup(ended).select_one("main [role=status]"), text(ended)
    cast.gm.campaign.refresh_from_db()
    return {page.title: page for page in pages(cast.gm)}


def download(cast, viewer):
    return body(client_of(viewer).get(cast.url("vault_download")))


def files_in(packed):
    with ZipFile(BytesIO(packed)) as vault:
        files = {name: vault.read(name) for name in vault.namelist()}
    return {name: each.decode() if name.endswith(".md") else each for name, each in files.items()}


def links_on(viewer, page):
    """The words and the address of each link in a page's text."""
    shown = soup(client_of(viewer).get(page.get_absolute_url()))
    return [(link.text, link["href"]) for link in shown.select("a.wiki-link")]
