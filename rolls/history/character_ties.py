"""How rolls, requests and saved formulas hold on to a character, or to a counter."""

from collections.abc import Iterable

from django.db.models import Q

from campaigns.models import Campaign, Character
from campaigns.sheets.ties import CharacterTie
from rolls.access.side_view import SOMEONE
from rolls.models import Audience, Effect, Formula, RequestSide
from rolls.models.audiences import OPEN


def counters_with_effects(campaign: Campaign) -> Iterable[str]:
    standing = Effect.objects.filter(roll__campaign=campaign, undone_at=None).exclude(counter="")
    return standing.values_list("counter", flat=True).distinct()


def _open_request(character: Character) -> str | None:
    """A request reads its characters as they are now, for who answers it and who may see it."""
    waiting = character.campaign.requests.filter(closed_at=None)
    named = Q(sides__character=character) | Q(against=character) | Q(target=character)
    if waiting.filter(named).exists():
        return f"{character} is in an open request. Answer or cancel it at the table first."
    return None


def _roll_or_open_request(character: Character) -> str | None:
    if (
        character.sides.exists()
        or character.campaign.rolls.filter(Q(against=character) | Q(target=character)).exists()
        or Effect.objects.filter(Q(character=character) | Q(toward=character)).exists()
    ):
        return f"Rolls point at {character}, and a roll is never deleted. Retire them instead."
    return _open_request(character)


def _leave_closed_requests(character: Character) -> None:
    # More people are shown a bare name than an NPC's, so a secret one is not left behind.
    name = character.name if character.is_known else SOMEONE
    RequestSide.objects.filter(character=character).update(character=None, name=name, picks={})
    character.campaign.requests.filter(against=character).update(against=None)
    character.campaign.requests.filter(target=character).update(target=None)


def _remove_formulas(character: Character) -> None:
    character.formulas.all().delete()


def _copy_formulas(original: Character, extra: Character) -> None:
    Formula.objects.bulk_create(
        Formula(campaign_id=extra.campaign_id, character=extra, name=each.name, dice=each.dice)
        for each in original.formulas.all()
    )


def _named_in_an_open_roll(character: Character) -> bool:
    rolls = character.campaign.rolls.filter(audience__in=OPEN)
    told = Q(roll__audience=Audience.EVERYONE) | Q(roll__audience__in=OPEN, name_known=True)
    return (
        character.sides.filter(told).exists()
        or rolls.filter(target=character, target_known=True).exists()
        or rolls.filter(
            Q(audience=Audience.EVERYONE) | Q(against_known=True), against=character
        ).exists()
    )


FORMULAS_TIE = CharacterTie(lambda _: None, lambda _: None, _remove_formulas, _copy_formulas)
ROLLS_TIE = CharacterTie(
    _open_request,
    _roll_or_open_request,
    _leave_closed_requests,
    names_openly=_named_in_an_open_roll,
)
