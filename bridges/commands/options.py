"""The options that several commands share, and what is suggested for them."""

from collections.abc import Iterable
from typing import Any

from bridges.commands.access import member_of
from bridges.commands.interactions import Interaction
from bridges.commands.registry import Option, OptionType
from bridges.commands.replies import Suggestion
from bridges.commands.typed.characters import all_characters, own_characters
from bridges.commands.typed.menus import Item
from bridges.commands.typed.setup import Setup
from rolls.access.rosters import Roster
from rolls.models import Audience

CHARACTER = Option("character", "Who rolls, if not your usual character", suggested=True)
LABEL = Option("label", "What the roll is for")
AUDIENCE = Option("audience", "Who sees it", choices=dict(Audience.choices))
OF_A_TEST = (
    Option("difficulty", "How hard it is", suggested=True),
    Option("modifier", "A number to add, such as 2 or -10", OptionType.INTEGER),
    Option("choices", "The game’s other choices, such as Edge: Advantage", suggested=True),
    CHARACTER,
    Option("target", "Whom it is aimed at", suggested=True),
    Option("opponent", "Who rolls against it", suggested=True),
)


def typed_in(interaction: Interaction) -> dict[str, str]:
    """The options that say something, as text. A number is text anyway while it is being typed."""
    texts = {name: str(value).strip() for name, value in interaction.options.items()}
    return {name: text for name, text in texts.items() if text}


def setup_of(interaction: Interaction, tested: Option) -> Setup:
    """`tested` is the option that names the test."""
    typed = typed_in(interaction)
    return Setup(Roster(member_of(interaction)), typed.get(tested.name, ""), typed)


def as_suggestions(items: Iterable[Item[Any]]) -> Iterable[Suggestion]:
    return (Suggestion(item.shown, item.value or item.label) for item in items)


def suggest_for_test(setup: Setup, option: str) -> list[Item[Any]]:
    """For one of `OF_A_TEST`."""
    typed = setup.typed.get(option, "")
    match option:
        case "character":
            return own_characters(setup.roster).suggest(typed)
        case "target" | "opponent":
            return all_characters(setup.roster).suggest(typed)
        case "difficulty":
            return setup.suggest_difficulties(typed)
        case "choices":
            return setup.suggest_choices(typed)
    return []
