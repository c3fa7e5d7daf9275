from bs4 import BeautifulSoup

HTMX = {"HX-Request": "true"}


def soup(response):
    return BeautifulSoup(response.content, "html.parser")


def text(response, selector="main"):
    """What a person reads in the matching elements, with the white space folded."""
    return " ".join(" ".join(node.get_text() for node in soup(response).select(selector)).split())


def form_data(form):
    """What a browser would send for a form as it stands."""
    data = {}
    for field in form.select("input[name], select[name], textarea[name]"):
        if field.name == "select":
            value = (field.select_one("[selected]") or field.option)["value"]
        elif field.name == "textarea":
            value = field.text.removeprefix("\n")
        elif field.get("type") in ("checkbox", "radio"):
            if not field.has_attr("checked"):
                continue
            value = field.get("value", "on")
        else:
            value = field.get("value", "")
        data.setdefault(field["name"], []).append(value)
    return data


def filled(response):
    """`form_data` for the page's main form, with one value to a name and CRLF line breaks."""
    data = form_data(soup(response).select_one("main form.stack"))
    return {name: values[-1].replace("\n", "\r\n") for name, values in data.items()}


def post_form(client, path, data, **options):
    """Fetch a page and send its form, as a browser would."""
    page = BeautifulSoup(client.get(path).raise_for_status().text, "html.parser")
    token = page.select_one("[name=csrfmiddlewaretoken]")["value"]
    headers = {"Origin": str(client.base_url).rstrip("/"), **options.pop("headers", {})}
    return client.post(
        path, data={**data, "csrfmiddlewaretoken": token}, headers=headers, **options
    )
