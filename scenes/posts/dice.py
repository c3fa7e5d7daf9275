"""The `[[dice]]` of a post, which are rolled once, when it is sent."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.core.exceptions import ValidationError
from django.utils.text import Truncator

from campaigns.models import Member
from engine import notation
from rolls.actions.free_dice import free_roll
from rolls.actions.submissions import submit
from rolls.models import Audience, Roll
from rolls.pipeline.free_dice import CheckedDice, dice_of_sheet
from rolls.pipeline.storing import throw_and_store
from scenes.models import Post, PostRoll
from scenes.models.posts import POST_ROLLS
from scenes.posts import markup
from scenes.posts.markup import Slot


def dice_in(text: str) -> list[Slot]:
    """What sending the text would roll. It reads no database, and draws nothing."""
    found = markup.slots_in(markup.render(text))
    if len(found) > POST_ROLLS:
        problem = f"A post holds at most {POST_ROLLS} rolls. Send the rest in another."
        raise ValidationError({"text": problem})
    for slot in found:
        with _blaming(slot.source):
            notation.parse(slot.source)
    return found


def as_inline(dice: str) -> str:
    """The text of a post that only rolls, as `/r 2d6` does."""
    source = " ".join(dice.split())
    with _blaming(source):
        notation.parse(source)
    text = f"[[{source}]]"
    if [slot.source for slot in dice_in(text)] != [source]:
        problem = "These dice cannot go in a post. Check that their square brackets are in pairs."
        raise ValidationError({"text": problem})
    return text


def require_roller(author: Member) -> None:
    if not author.can_play:
        raise ValidationError({"text": "Spectators cannot roll. Take the dice out of the post."})


def roll_for_post(actor: Member, post: Post, found: Sequence[Slot]) -> list[Roll]:
    """All of them or none. The caller holds the campaign's lock, and has saved the post."""
    if not found:
        return []
    require_roller(actor)
    rolls = [_unthrown(actor, post, slot.source) for slot in found]
    for _ in rolls:  # Each counts toward the account's limit.
        submit(actor, None, "post", post.id)
    with _blaming(found[0].source if len(found) == 1 else ""):
        throw_and_store(actor, rolls)
    PostRoll.objects.bulk_create(
        PostRoll(post=post, roll=roll, position=position, **vars(slot))
        for position, (slot, roll) in enumerate(zip(found, rolls, strict=True))
    )
    return rolls


def _unthrown(actor: Member, post: Post, source: str) -> Roll:
    with _blaming(source):
        asked = dice_of_sheet(source, post.character)
        roll = free_roll(actor, asked, "", _audience(post, asked))
    if post.is_whisper:
        roll.listeners = sorted({actor.id, *post.to})
    return roll


def _audience(post: Post, asked: CheckedDice) -> Audience:
    """Speaking as an NPC tells its name, and must not tell what is on its sheet."""
    if asked.terms and asked.character and asked.character.is_npc:
        return Audience.GM if post.is_whisper else Audience.OUTCOME
    return Audience.PRIVATE if post.is_whisper else Audience.EVERYONE


@contextmanager
def _blaming(source: str) -> Iterator[None]:
    """Put a mistake by the post's text, saying which of its dice have it."""
    try:
        yield
    except (notation.DiceError, ValidationError) as error:
        problem = " ".join(error.messages) if isinstance(error, ValidationError) else str(error)
        place = f"[[{Truncator(source).chars(40)}]]: " if source else ""
        raise ValidationError({"text": place + problem}) from None
