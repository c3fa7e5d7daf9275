"""`/test`: a skill or a saved test, rolled at once or asked of whoever plays a side."""

from collections.abc import Iterable
from dataclasses import replace

from django.core.exceptions import ValidationError

from bridges.commands.announcing import KEPT_SECRET, acting, asked, rolled
from bridges.commands.interactions import Interaction
from bridges.commands.options import (
    AUDIENCE,
    LABEL,
    OF_A_TEST,
    as_suggestions,
    setup_of,
    suggest_for_test,
)
from bridges.commands.registry import Command, Option, OptionType
from bridges.commands.replies import Reply, Suggestion
from bridges.commands.typed.characters import any_is_secret
from rolls.actions.requests import request_open
from rolls.actions.rolling import roll_make
from rolls.models import Audience
from rolls.table.forms.prices import DEALS


def run(interaction: Interaction) -> Reply:
    setup = setup_of(interaction, SKILL)
    viewer, audience = setup.viewer, setup.typed.get("audience")
    spec = replace(setup.spec(), audience=audience or Audience.EVERYONE)
    asks = setup.must_ask or interaction.options.get("ask")
    sides = (side.character for side in spec.sides)
    if keeps_secret := not audience and any_is_secret(setup.roster, sides):
        if asks:  # Nobody can be asked for a roll that only GMs know of.
            raise ValidationError(KEPT_SECRET)
        spec = replace(spec, audience=Audience.GM)
    with acting():
        if asks:
            request = request_open(actor=viewer, spec=spec, key=interaction.key)
            return asked(interaction, viewer, request)
        rolls = roll_make(actor=viewer, spec=spec, key=interaction.key)
        return rolled(interaction, viewer, rolls, KEPT_SECRET if keeps_secret else "")


def suggest(interaction: Interaction) -> Iterable[Suggestion]:
    setup = setup_of(interaction, SKILL)
    if interaction.focused == SKILL.name:
        return as_suggestions(setup.menu.suggest(setup.test))
    return as_suggestions(suggest_for_test(setup, interaction.focused))


SKILL = Option("skill", "A skill, another trait or a saved test", required=True, suggested=True)
OPTIONS = (
    SKILL,
    *OF_A_TEST,
    LABEL,
    AUDIENCE,
    Option("price", "For a test that bargains over one", OptionType.INTEGER),
    Option("deal", "Whether the roller pays that price or gets it", choices=DEALS),
    Option("ask", "For a GM: have the character’s player roll it", OptionType.BOOLEAN),
)
TEST = Command("test", "Roll a test from a character’s sheet", run, OPTIONS, suggest)
