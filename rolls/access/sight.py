"""The one place that turns a roll and a viewer into what that viewer may see."""

from dataclasses import replace
from typing import Any

from campaigns.models import Member
from rolls.access.levels import Level, level_of
from rolls.access.offers import offers_for
from rolls.access.seen import SOMEONE, SeenNote, SeenRoll, SeenSide
from rolls.models import Roll, Side
from rolls.models.audiences import OPEN


def see(roll: Roll, viewer: Member) -> SeenRoll | None:
    """Each level adds to the one below it, so a new field is hidden until it is added here."""
    level = level_of(viewer, roll.audience, roll.players)
    if level is Level.NOTHING:
        return None
    sides = roll.side_list
    if level is Level.THAT_THEY_ROLLED:
        sides = [side for side in sides if side.player_id == viewer.id]
    facts: dict[str, Any] = {
        "id": roll.id,
        "campaign_id": roll.campaign_id,
        "session_id": roll.session_id,
        "created_at": roll.created_at,
        "level": level,
        "audience": roll.audience,
        "author": roll.author.name,
        "label": roll.label,
        "trick": roll.trick,
        "scene": roll.scene,
        "voided": roll.voided,
        "imported": roll.imported,
        "sides": tuple(_see_side(roll, side, level, viewer) for side in sides),
        "offers": offers_for(viewer, roll, level),
    }
    if level >= Level.OUTCOME:
        outcome = roll.rules.outcomes.get(roll.outcome)
        facts |= {
            "outcome": outcome,
            "text": roll.chart.get("texts", {}).get(roll.outcome)
            or (outcome.text if outcome else ""),
            "against": roll.against_name if roll.against_known else "",
            "revision": roll.revision,
            "ruled": bool(roll.ruling),
            "is_reroll": roll.replaces_id is not None,
            "notes": tuple(SeenNote(n.author.name, n.created_at, n.text) for n in roll.note_list),
            "stars": len(roll.star_list),
            "starred": any(star.member_id == viewer.id for star in roll.star_list),
        }
    if level is Level.ALL:
        facts |= {
            "against": roll.against_name,
            "setup": roll.setup,
            "difficulty": roll.rules.describe(roll.setup),
            "margin": roll.margin,
            "verdict": roll.verdict,
            "amount": roll.amount,
            "amount_label": roll.chart.get("amount", {}).get("label", ""),
        }
    if viewer.is_gm:
        facts["effects"] = tuple(effect.description for effect in roll.effect_list)
    return SeenRoll(**facts)


def _see_side(roll: Roll, side: Side, level: Level, viewer: Member) -> SeenSide:
    name = side.name or roll.author.name
    if level is Level.THAT_THEY_ROLLED:
        # Position 0 for any side, as 1 would tell of an opponent.
        return SeenSide(0, name, side.character_id, side.player_id, side.tested)
    if level is Level.OUTCOME and side.is_npc:
        if side.name_known:
            return SeenSide(side.position, name, side.character_id)
        return SeenSide(side.position, SOMEONE)

    rules, throw, numbers = roll.rules, side.throw, side.numbers
    if level is Level.OUTCOME and rules.hides_gm_modifiers:
        # The target goes even when the GM added nothing, or its absence would tell.
        throw = replace(throw, terms=[term for term in throw.terms if not term.get("by_gm")])
        numbers = {}
    return SeenSide(
        side.position,
        name,
        side.character_id,
        side.player_id,
        side.tested,
        terms=tuple(throw.terms),
        dice=tuple(throw.dice),
        shown_dice=rules.show(roll.setup, throw.dice),
        typed=side.typed,
        # In a private roll, an opponent's shared dice would tell of someone else's private roll.
        carried=side.carried_from_id is not None
        and (viewer.is_gm or roll.audience in OPEN or side.player_id == viewer.id),
        luck=side.luck,
        numbers=numbers,
        working=rules.working(roll.setup, throw, numbers),
    )
