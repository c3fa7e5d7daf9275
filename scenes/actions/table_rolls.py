"""Rolling on a random table. The result is a roll, with a copy of the row that came up."""

from functools import cache
from uuid import UUID

from django.core.exceptions import ValidationError

from campaigns import limits
from campaigns.actions.checks import clean_number
from campaigns.actions.locking import PLAYERS_AND_GMS, locked
from campaigns.models import Member
from campaigns.systems.base import draw_die
from campaigns.systems.table_dice import TABLE_DICE
from campaigns.systems.values import MODIFIER, Term
from engine.tables import Table, rolling
from rolls.actions.submissions import rolls_written_at, submit
from rolls.models import Audience, Roll, Side
from rolls.pipeline.building import new_roll, seat_thrower
from rolls.pipeline.checking import checked_audience
from rolls.pipeline.dice_checks import refusing_the_impossible
from rolls.pipeline.rerolling import rerolled
from rolls.pipeline.storing import throw_and_store
from scenes.access.tables import get_table, visible_tables
from scenes.models import RandomTable, TableResult


def table_roll(
    *,
    actor: Member,
    table_id: UUID,
    modifier: int = 0,
    audience: str = Audience.EVERYONE,
    key: str | None = None,
) -> list[Roll]:
    """A GM rolls on any table, and a player on a shared one."""
    with locked(actor, PLAYERS_AND_GMS) as actor:
        if earlier := submit(actor, key, "table", table_id, modifier, audience):
            return rolls_written_at(actor, earlier)
        table = get_table(actor, table_id)
        clean_number("modifier", modifier, -limits.MODIFIER_SIZE, limits.MODIFIER_SIZE)
        return [_thrown(actor, table, _draft(actor, table.name, modifier, audience))]


def roll_on_its_table(actor: Member, like: Roll, *, in_its_place: bool) -> Roll:
    """For Again and a reroll. The caller holds the lock and has checked permission."""
    table = visible_tables(actor).filter(results__roll=like).first()
    if table is None:
        raise ValidationError("Its table is no longer here, so it cannot be rolled again.")
    if in_its_place:
        (side,) = rerolled(actor, like.side_list, None)
        return _thrown(actor, table, side.roll)
    was_named = like.label == like.setup["steps"][0]["table"]
    label = table.name if was_named else like.label
    return _thrown(actor, table, _draft(actor, label, _modifier_of(like), like.audience))


def _draft(actor: Member, label: str, modifier: int, audience: str) -> Roll:
    terms = [Term(label="", value=modifier, kind=MODIFIER)] if modifier else []
    side = Side(kind=TABLE_DICE.key, terms=terms)
    seat_thrower(side, actor)
    audience = checked_audience(actor, audience)
    return new_roll(actor, TABLE_DICE, [side], label=label, audience=audience)


def _thrown(actor: Member, table: RandomTable, roll: Roll) -> Roll:
    @cache
    def look_up(table_id: str) -> tuple[str, Table]:
        """A card names the tables that it came from, but keeps an inner one's secret."""
        if table_id == str(table.id):
            return table.name, table.content
        inner = actor.campaign.random_tables.get(id=table_id)
        return inner.name if inner.is_shared else "", inner.content

    with refusing_the_impossible():
        result = rolling.roll(str(table.id), look_up, draw_die, _modifier_of(roll))
    roll.setup = {"text": result.text, "steps": [step._asdict() for step in result.steps]}
    roll.side_list[0].tested, roll.side_list[0].dice = table.die, list(result.dice)
    throw_and_store(actor, [roll])
    TableResult.objects.create(table=table, roll=roll)
    return roll


def _modifier_of(roll: Roll) -> int:
    return sum(term["value"] for term in roll.side_list[0].terms)
