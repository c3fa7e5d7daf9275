from tests.support.html import soup


def filled(response):
    """What a browser would send for the page's form if nothing were touched."""
    data = {}
    for field in soup(response).select_one("main form.stack").select("[name]"):
        if field.name == "select":
            data[field["name"]] = (field.select_one("[selected]") or field.option)["value"]
        elif field.name == "textarea":
            data[field["name"]] = field.text.removeprefix("\n").replace("\n", "\r\n")
        elif field["type"] not in ("checkbox", "radio") or field.has_attr("checked"):
            data[field["name"]] = field.get("value", "on" if field["type"] == "checkbox" else "")
    return data
