"""What the Roll tab offers to test with one tap."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from django.core.exceptions import ValidationError

from campaigns.systems.sheets import Sheet
from rolls.access.rosters import ListedTest
from rolls.table.forms.setup import SetupForm


@dataclass(frozen=True)
class Chip:
    value: str
    label: str
    rating: int | None = None
    usual_picks: str = "{}"
    pinned: bool = False
    fixed: str = ""  # What a saved test makes of the main options, such as its DL.
    overrides: str = "{}"
    switches: bool = False  # To another of the rulebook's tests.
    price_label: str | None = None
    signature: bool = False
    aims: bool = False
    amount_dice: bool = False


def saved_chip(form: SetupForm, test: ListedTest, *, signature: bool = False) -> Chip:
    overrides, side = form.overrides_of(test), form.side_fields(0)
    in_sight = *form.main_options, *side.traits, *side.choices
    return Chip(
        str(test.id),
        form.roster.title_of(test),
        pinned=test.pinned,
        fixed="; ".join(overrides[field.name] for field in in_sight if field.name in overrides),
        overrides=json.dumps({str(test.id): overrides}),
        switches=form.switches_to(test),
        price_label=test.price_label,
        signature=signature,
        aims=form.takes_target(test),
        amount_dice=form.throws_amount(test),
    )


def trait_chips(form: SetupForm, sheet: Sheet) -> list[Chip]:
    """From the best down."""
    return sorted(_trait_chips(form, sheet), key=lambda chip: -(chip.rating or 0))


def _trait_chips(form: SetupForm, sheet: Sheet) -> Iterator[Chip]:
    system, lead, leads = form.system, form.side_picks.lead, form.leads
    for trait in (each for _, traits in sheet.sections for each in traits):
        if lead and trait.key in leads:
            chip = Chip(trait.key, trait.name, None, json.dumps(system.usual_picks(sheet, trait)))
            with suppress(ValidationError):  # Until it is paired with something, it has no rating.
                terms = system.usual_terms(sheet, {lead.key: trait.key})
                chip = replace(chip, rating=system.rating(terms))
            yield chip
