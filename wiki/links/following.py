"""Keeping a `Link` for each name that a text links to. It runs under the lock of the write."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from uuid import UUID

from campaigns.actions.tools import tool_use
from campaigns.models import Campaign, Member, Note
from wiki.links.names import names_follow
from wiki.links.syntax import LINK, Address
from wiki.models import Link
from wiki.models.links import LINKS_TOOL
from wiki.texts import Text, held_by, note_text, texts_follow


def notes_follow(writer: Member, notes: Sequence[Note]) -> None:
    names_follow(writer.campaign, [note for note in notes if note.slug == "page"])
    texts_follow(writer.campaign, writer, map(note_text, notes))


def links_follow(campaign: Campaign, writer: Member | None, texts: Sequence[Text]) -> None:
    had: dict[UUID | None, list[Link]] = defaultdict(list)
    if LINKS_TOOL in campaign.tools_used:
        for link in Link.objects.filter(held_by(texts), campaign=campaign):
            had[link.holder_id].append(link)
    links = [link for text in texts for link in _links_of(campaign, writer, text, had[text.id])]
    gone = {link.id for rows in had.values() for link in rows} - {link.id for link in links}
    if gone:
        Link.objects.filter(id__in=gone).delete()
    if added := [link for link in links if link.id is None]:
        tool_use(campaign, LINKS_TOOL)
        Link.objects.bulk_create(added, batch_size=1_000)


def _links_of(
    campaign: Campaign, writer: Member | None, text: Text, had: list[Link]
) -> Iterator[Link]:
    """A link keeps its age when it is spelt anew, and when a GM moves it past a secret's edge.

    A player's takes nothing from a secret block, or where it leads would tell what is in there.
    """
    kept = {(link.spelling, link.mark, link.is_secret): link for link in had}
    ages = ages_of([link for link in had if not link.is_secret or (writer and writer.is_gm)])
    for is_secret in (False, True):
        addresses = (Address(*slot.values) for slot in text.slots(LINK, secret=is_secret))
        for address in dict.fromkeys(each._replace(heading="") for each in addresses):
            if address.spelling:
                yield kept.get((address.spelling, address.mark, is_secret)) or Link(
                    campaign=campaign,
                    is_secret=is_secret,
                    spelling=address.spelling,
                    key=address.key,
                    mark=address.mark,
                    made_at=ages.get((address.key, address.mark), campaign.clock),
                    **{text.column: text.id},
                )


def ages_of(links: Sequence[Link]) -> dict[tuple[str, str], datetime]:
    """When each name was first linked to, by its key and mark."""
    latest_first = sorted(links, key=lambda link: link.made_at, reverse=True)
    return {(link.key, link.mark): link.made_at for link in latest_first}
