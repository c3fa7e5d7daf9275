from collections.abc import Iterator
from typing import Any
from uuid import UUID

from django.db import migrations

from campaigns.markdown import slots_of
from campaigns.secret_blocks import split_secrets
from wiki.links.syntax import LINK, key_of, tidied


def spellings(campaign: Any) -> Iterator[tuple[str, UUID, set[str]]]:
    for key, name in campaign.characters.filter(is_extra=False).values_list("id", "name"):
        yield "character_id", key, {name}
    for key, number, title in campaign.sessions.values_list("id", "number", "title"):
        short = f"Session {number}" if number else ""
        yield "session_id", key, {title, short, f"{short}: {title}" if short and title else ""}
    for key, title in campaign.notes.values_list("id", "title"):
        yield "page_id", key, {title}


def texts(campaign: Any) -> Iterator[tuple[str, UUID, bool, list[str]]]:
    yield "entry_id", campaign.id, False, [campaign.description]
    for key, body in (
        campaign.notes.filter(body__contains="[[").values_list("id", "body").iterator(100)
    ):
        open_text, secrets = split_secrets(body)
        yield "note_id", key, False, [open_text]
        yield "note_id", key, True, secrets


def fill(apps: Any, schema_editor: Any) -> None:
    name_model, link_model = apps.get_model("wiki", "Name"), apps.get_model("wiki", "Link")
    for campaign in apps.get_model("campaigns", "Campaign").objects.iterator(100):
        names = (
            name_model(
                campaign=campaign,
                spelling=spelling,
                key=key_of(spelling),
                mark=key.hex[:6],
                since=campaign.clock,
                **{column: key},
            )
            for column, key, found in spellings(campaign)
            for spelling in set(map(tidied, found)) - {""}
        )
        name_model.objects.bulk_create(names, batch_size=1_000)
        for column, key, is_secret, parts in texts(campaign):
            links = [
                link_model(
                    campaign=campaign,
                    is_secret=is_secret,
                    spelling=spelling,
                    key=key_of(spelling),
                    mark=mark,
                    made_at=campaign.clock,
                    **{column: key},
                )
                for spelling, mark in {s.values[:2] for p in parts for s in slots_of(LINK, p)}
                if spelling
            ]
            if link_model.objects.bulk_create(links, 1_000) and "links" not in campaign.tools_used:
                campaign.tools_used.append("links")
                campaign.save(update_fields=["tools_used"])
    # The checks of the new keys would otherwise wait, and stop a later change to the table.
    schema_editor.connection.check_constraints()


def empty(apps: Any, schema_editor: Any) -> None:
    for model in ("Name", "Link"):
        apps.get_model("wiki", model).objects.all().delete()


class Migration(migrations.Migration):
    dependencies = [("wiki", "0001_initial")]

    operations = [migrations.RunPython(fill, empty)]
