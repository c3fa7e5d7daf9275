from importlib.metadata import version

from django.utils.encoding import iri_to_uri

VERSION = version("rollbook")


def user_agent(site_url: str) -> str:
    """Discord requires this form, and its firewall may block any other."""
    return f"DiscordBot ({iri_to_uri(site_url)}, {VERSION})"
