from bs4 import BeautifulSoup


def soup(response):
    return BeautifulSoup(response.content, "html.parser")


def text(response, selector="main"):
    """What a person reads in the matching elements, with the white space folded."""
    return " ".join(" ".join(node.get_text() for node in soup(response).select(selector)).split())
