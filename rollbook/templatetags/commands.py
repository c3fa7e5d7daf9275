from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from rollbook.database.address import is_embedded
from rollbook.invocation import full_command, has_own_data_folder, public_command

register = template.Library()


@register.simple_tag(takes_context=True)
def command(context: template.Context, words: str) -> SafeString:
    """How to run `rollbook WORDS` on the server. Only the site's owner is shown its paths."""
    if getattr(context.get("user"), "is_owner", False):
        return format_html("<code>{}</code>", full_command(words))
    line, folder = public_command(words)
    hints = [f"in {folder}"] if folder else []
    if has_own_data_folder() or not is_embedded():
        hints.append("with the same settings as the site")
    return format_html("<code>{}</code>{}", line, f" ({', '.join(hints)})" if hints else "")
