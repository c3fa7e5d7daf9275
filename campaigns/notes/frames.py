"""A text as a GM reads it, with a frame around each secret block."""

from collections.abc import Callable
from hashlib import sha256
from uuid import UUID

from django.utils.html import format_html
from django.utils.safestring import mark_safe

from campaigns.secret_blocks import Block, has_secrets, parts

FRAME = (
    '<section class="secret-block{titled}"><header>'
    '<span class="badge"><svg class="icon" aria-hidden="true"><use href="#icon-lock"/></svg>'
    'Secret</span>{remark}{button}</header><div class="prose">{html}</div></section>\n'
)
UNCLOSED = mark_safe('<span class="small muted">No ::: closes it, so it runs to the end.</span>')
# `{% markdown %}` adds its form, whose keys could not be kept with the HTML.
BUTTON = (
    '<button class="small no-print" form="reveal-{note_id}" name="block" value="{key}">'
    'Reveal<span class="visually-hidden"> secret {number}</span></button>'
)


def framed(text: str, render: Callable[[str], str], note_id: UUID | None = None) -> str:
    """The same for every GM. With a `note_id`, each frame has a button that reveals it."""
    if not has_secrets(text):
        return render(text)
    pieces = parts(text)
    passages = [piece.text if isinstance(piece, Block) else piece for piece in pieces]
    whole, number = [], 0
    for piece, html in zip(pieces, _each_rendered(passages, render), strict=True):
        if isinstance(piece, Block):
            number += 1
            button = note_id and format_html(BUTTON, note_id=note_id, key=piece.key, number=number)
            remark = UNCLOSED if piece.missing else ""
            titled = " titled" if piece.title and piece.inner_lines else ""
            html = format_html(
                FRAME, titled=titled, remark=remark, button=button or "", html=mark_safe(html)
            )
        whole.append(html)
    return "".join(whole)


def _each_rendered(passages: list[str], render: Callable[[str], str]) -> list[str]:
    """In one go, so that they share their levels of headings and their limits."""
    divider = sha256(repr(passages).encode()).hexdigest()  # No passage can hold this.
    rendered = render(f"\n\n{divider}\n\n".join(passages)).split(f"<p>{divider}</p>")
    # Code that nobody closed has swallowed a divider.
    return rendered if len(rendered) == len(passages) else [*map(render, passages)]
