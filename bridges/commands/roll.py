"""`/roll`: free dice, typed or saved."""

from collections.abc import Iterable

from bridges.commands.access import member_of
from bridges.commands.announcing import KEPT_SECRET, acting, rolled
from bridges.commands.interactions import Interaction
from bridges.commands.options import AUDIENCE, CHARACTER, LABEL, as_suggestions, typed_in
from bridges.commands.registry import Command, Option
from bridges.commands.replies import Reply, Suggestion
from bridges.commands.typed.characters import any_is_secret, own_characters
from bridges.commands.typed.dice import Thrower
from rolls.access.rosters import Roster
from rolls.actions.free_dice import roll_free
from rolls.models import Audience


def run(interaction: Interaction) -> Reply:
    roster, typed = Roster(member_of(interaction)), typed_in(interaction)
    dice = Thrower(roster, typed.get("character", "")).read(typed.get("dice", ""))
    keeps_secret = "audience" not in typed and any_is_secret(roster, [dice.character_id])
    with acting():
        rolls = roll_free(
            actor=roster.viewer,
            dice=dice.text,
            character_id=dice.character_id,
            label=typed.get("label", dice.label),
            audience=Audience.GM if keeps_secret else typed.get("audience", Audience.EVERYONE),
            key=interaction.key,
        )
        return rolled(interaction, roster.viewer, rolls, KEPT_SECRET if keeps_secret else "")


def suggest(interaction: Interaction) -> Iterable[Suggestion]:
    roster, typed = Roster(member_of(interaction)), typed_in(interaction)
    name = typed.get("character", "")
    if interaction.focused == "character":
        return as_suggestions(own_characters(roster).suggest(name))
    return as_suggestions(Thrower(roster, name).suggest(typed.get("dice", "")))


DICE = Option("dice", "Such as 2d6+3, or a saved formula", required=True, suggested=True)
ROLL = Command("roll", "Roll dice", run, [DICE, LABEL, CHARACTER, AUDIENCE], suggest)
