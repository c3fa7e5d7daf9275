"""`/odds`: the chances of free dice or of a test, for whoever asks and nobody else."""

from collections.abc import Iterable, Iterator
from itertools import chain

from django.core.exceptions import ValidationError

from bridges.commands.interactions import Interaction
from bridges.commands.options import (
    CHARACTER,
    OF_A_TEST,
    as_suggestions,
    setup_of,
    suggest_for_test,
)
from bridges.commands.registry import Command, Option
from bridges.commands.replies import Reply, Suggestion
from bridges.commands.typed.dice import Dice, Thrower, looks_like_dice
from bridges.commands.typed.setup import Setup
from bridges.discord.cards import GREY, MOST_IN_A_CARD, Card, escaped
from campaigns.numbers import written_percent
from campaigns.systems.values import number
from rolls.access.odds import Forecast
from rolls.table.dice.chart import chart_of
from rolls.table.dice.odds import DiceForecast, forecast_dice
from rolls.table.previews import preview

NO_ODDS = "Rollbook has no exact odds for this. It rolls all the same."


def run(interaction: Interaction) -> Reply:
    setup = setup_of(interaction, OF)
    if not (dice := _dice(setup)):
        (forecast,) = preview(setup.viewer, setup.spec())
        return Reply(cards=[_card(_of_test(forecast))])
    for option in OF_A_TEST:
        if option is not CHARACTER and option.name in setup.typed:
            raise ValidationError(
                f"The {option.name} option is for a test. Dice say it all, as in 1d20+5 vs 15."
            )
    return Reply(cards=[_card(_of_dice(forecast_dice(setup.viewer, dice.text, dice.character_id)))])


def suggest(interaction: Interaction) -> Iterable[Suggestion]:
    setup = setup_of(interaction, OF)
    if interaction.focused != OF.name:
        return as_suggestions(suggest_for_test(setup, interaction.focused))
    dice, tests = _thrower(setup).suggest(setup.test), setup.menu.suggest(setup.test)
    return as_suggestions(chain(dice, tests) if looks_like_dice(setup.test) else chain(tests, dice))


def _thrower(setup: Setup) -> Thrower:
    return Thrower(setup.roster, setup.typed.get(CHARACTER.name, ""))


def _dice(setup: Setup) -> Dice | None:
    """None where a test is meant."""
    if setup.menu.get(setup.test, in_full=True):
        return None
    thrower = _thrower(setup)
    if looks_like_dice(setup.test) or not setup.campaign.rules.has_tests:
        return thrower.read(setup.test)
    return thrower.saved(setup.test)


def _of_test(forecast: Forecast) -> Iterator[str]:
    for name, working in forecast.workings:
        yield f"**{escaped(name, 50)}** · {escaped(working, 250)}"
    if not forecast.rules:
        yield "The odds rest on numbers that are hidden from you."
        return
    if forecast.difficulty:
        yield escaped(f"{forecast.rules.difficulty_name} {forecast.difficulty}", 150)
    yield NO_ODDS if forecast.no_odds else f"**{written_percent(forecast.success)}** to succeed"
    for chance in forecast.chances:
        if chance.share:
            yield f"{escaped(chance.outcome.label, 60)} {written_percent(chance.share, decimals=2)}"


def _of_dice(forecast: DiceForecast) -> Iterator[str]:
    expression, spread = forecast.expression, forecast.spread
    yield f"**{escaped(str(expression), 250)}**"
    if forecast.terms:
        read = ", ".join(f"{term['label']} is {number(term['value'])}" for term in forecast.terms)
        yield escaped(read, 500)
    if not spread:
        yield NO_ODDS
        return
    each = " each" if expression.repeats > 1 else ""
    if spread.lowest == spread.highest:
        yield f"Always {number(spread.lowest)}"
    else:
        average = chart_of(spread, None).average
        yield f"{number(spread.lowest)} to {number(spread.highest)}, average **{average}**{each}"
    if spread.success is not None:
        yield f"**{written_percent(spread.success)}** for {forecast.goal}{each}"


def _card(lines: Iterable[str]) -> Card:
    """A rulebook can have more outcomes than there is room for."""
    shown = list(lines)
    while (card := Card("\n".join(shown), GREY)).size > MOST_IN_A_CARD:
        shown[-2:] = ["…"]
    return card


OF = Option(
    "of", "Dice such as 1d20+5 vs 15, a skill or a saved test", required=True, suggested=True
)
ODDS = Command("odds", "See the chances before you roll", run, [OF, *OF_A_TEST], suggest)
