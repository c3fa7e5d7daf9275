"""Making, changing and deleting random tables."""

from uuid import UUID

from django.core.exceptions import ValidationError

from campaigns import limits
from campaigns.actions.checks import clean_name
from campaigns.actions.locking import GMS, locked
from campaigns.models import Member
from campaigns.text import listed
from engine.tables import given_die, written
from scenes.access.tables import TableNames, get_table, tables_using, visible_tables
from scenes.models import RandomTable
from scenes.models.tables import MOST_TABLES
from scenes.tables.drafts import drafted


def table_create(
    *, actor: Member, name: str, text: str, die: str = "", is_shared: bool = False
) -> RandomTable:
    """`text` is the rows as they were pasted. A heading among them stands in for a blank name."""
    with locked(actor, GMS) as actor:
        if visible_tables(actor).count() >= MOST_TABLES:
            raise ValidationError(f"A campaign has at most {MOST_TABLES} random tables.")
        campaign, name = actor.campaign, name.strip() and clean_name(name)
        table = RandomTable(
            campaign=campaign, created_at=campaign.clock, name=name, is_shared=is_shared
        )
        reading = drafted(actor, table, text, die)
        table.name = name or clean_name(reading.title[: limits.NAME_LENGTH])
        table.content = reading.table
        table.save(force_insert=True)
        return table


def table_update(
    *,
    actor: Member,
    table_id: UUID,
    name: str | None = None,
    text: str | None = None,
    die: str | None = None,
    is_shared: bool | None = None,
) -> RandomTable:
    """None leaves a part as it is. A die that followed from the old rows follows from the new."""
    with locked(actor, GMS) as actor:
        table = get_table(actor, table_id)
        if name is not None:
            table.name = clean_name(name)
        if is_shared is not None:
            table.is_shared = is_shared
        if text is not None or die is not None:
            text = written(TableNames(actor).as_typed(table)) if text is None else text
            die = given_die(table.content) if die is None else die
            table.content = drafted(actor, table, text, die).table
        table.save()
        return table


def table_delete(*, actor: Member, table_id: UUID) -> RandomTable:
    """Its results stay in the history."""
    with locked(actor, GMS) as actor:
        table = get_table(actor, table_id)
        if users := listed(map(str, tables_using(actor, table))):
            raise ValidationError(f"{table} is used by {users}. Take it out of those rows first.")
        table.delete()
        return table
