"""From an interaction to its command, and from whatever that does to an answer."""

from contextlib import suppress

from django.core.exceptions import PermissionDenied, ValidationError
from django.http import Http404

from accounts.once.keys import spending
from bridges.commands.access import NotLinkedError
from bridges.commands.interactions import Interaction, Kind
from bridges.commands.linking import link_button
from bridges.commands.registry import COMMANDS, Command
from bridges.commands.replies import PONG, Json, Reply, is_public, suggestions_json
from bridges.discord.cards import escaped

OUTDATED = "This site’s commands have changed. Its host needs to register them again."
GONE = "That is no longer here, so nothing was changed."


def answer(interaction: Interaction) -> Json:
    if interaction.kind is Kind.PING:
        return PONG
    command = COMMANDS.get(interaction.command)
    if interaction.kind is Kind.SUGGESTION:
        return _suggestions(command, interaction)
    try:
        return _reply(command, interaction).as_json()
    except (Http404, PermissionDenied, ValidationError) as error:
        return _refusal(error, interaction).as_json()


def note_answer(interaction: Interaction, answered: Json) -> bool:
    """Remember a public answer. True if this interaction has had one before."""
    if interaction.kind in (Kind.PING, Kind.SUGGESTION):
        return False
    with spending(interaction.key) as turn:
        if is_public(answered):
            turn.keep("true")
        return turn.is_repeat


def _reply(command: Command | None, interaction: Interaction) -> Reply:
    if command is None:
        return Reply(OUTDATED)
    if interaction.kind is Kind.BUTTON:
        return command.press(interaction) if command.press else Reply(OUTDATED)
    if any(each.required and each.name not in interaction.options for each in command.options):
        return Reply(OUTDATED)
    return command.run(interaction)


def _suggestions(command: Command | None, interaction: Interaction) -> Json:
    """A list has no place for a refusal. Sending the command gives it."""
    if command and command.suggest:
        with suppress(Http404, PermissionDenied, ValidationError):
            return suggestions_json(command.suggest(interaction))
    return suggestions_json([])


def _refusal(
    error: Http404 | PermissionDenied | ValidationError, interaction: Interaction
) -> Reply:
    if isinstance(error, Http404):
        return Reply(GONE)  # Its own message names a model, or is for a GM.
    said = " ".join(error.messages) if isinstance(error, ValidationError) else str(error)
    buttons = [link_button(interaction)] if isinstance(error, NotLinkedError) else []
    return Reply(escaped(said or "You cannot do that.", 900), buttons=buttons)
