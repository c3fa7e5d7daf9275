"""Storing piles of items, with their lines in the journal. The caller holds the lock."""

from collections.abc import Iterator
from copy import copy

from django.core.exceptions import ValidationError
from django.utils.text import Truncator

from campaigns import limits
from campaigns.actions.tools import tool_use
from campaigns.models import Member
from campaigns.sheets.causes import Cause
from scenes.access.items import Holder
from scenes.belongings.journals import note_change
from scenes.belongings.wording import modifier_of
from scenes.models.items import ITEMS_TOOL, LARGEST_PILE, MOST_ITEMS, PAST_USES_KEPT, Item, PastUse

NOTE_IN_THE_JOURNAL = 80  # Characters of it.


def like(item: Item, holder: Holder, quantity: int) -> Item:
    """An unsaved pile of the same thing, not in use."""
    return Item(
        campaign=item.campaign,
        character=holder,
        name=item.name,
        quantity=quantity,
        note=item.note,
        saved_test=item.test,
        modifier=item.modifier,
        skill=item.skill,
    )


def pile_add(actor: Member, new: Item, *, in_use: bool = False, cause: Cause | None = None) -> Item:
    """It joins an equal pile, if its holder has one, and that pile is returned."""
    held = actor.campaign.items.filter(character=new.character)
    alike = held.filter(name__any_case=new.name, note=new.note, modifier=new.modifier)
    for pile in alike.filter(skill=new.skill).select_related("saved_test").order_by("id"):
        if pile.test == new.test:
            old, pile.character = copy(pile), new.character
            pile.quantity += new.quantity
            return pile_save(actor, old, pile, in_use=in_use or pile.in_use, cause=cause)
    if held.count() >= MOST_ITEMS:
        place = f"{new.character}’s sheet" if new.character else "The stash"
        raise ValidationError(f"{place} is full: it holds at most {MOST_ITEMS} items.")
    tool_use(actor.campaign, ITEMS_TOOL)
    _settle_use(actor, None, new, in_use=in_use)
    new.save(force_insert=True)
    note_change(actor, new.character, new.name, "", new.quantity, cause)
    return new


def pile_save(
    actor: Member, old: Item, item: Item, *, in_use: bool, cause: Cause | None = None
) -> Item:
    """`old` is a copy from before the changes."""
    if item.quantity > LARGEST_PILE:
        raise ValidationError({"quantity": f"A pile holds at most {LARGEST_PILE:,}."})
    _settle_use(actor, old, item, in_use=in_use)
    item.save()
    for label, before, after in _differences(old, item):
        note_change(actor, item.character, label, before, after, cause)
    return item


def pile_delete(actor: Member, item: Item, cause: Cause | None = None) -> None:
    _settle_use(actor, copy(item), item, in_use=False)
    note_change(actor, item.character, item.name, item.quantity, "", cause)
    item.delete()


def _settle_use(actor: Member, old: Item | None, item: Item, *, in_use: bool) -> None:
    """A modifier that changes while it is in use ends one use and begins another."""
    campaign, in_use = actor.campaign, in_use and item.can_be_used
    if old and old.in_use:
        if in_use and (old.name, old.modifier, old.skill) == (item.name, item.modifier, item.skill):
            return
        _keep_for_corrections(actor, old)
    elif in_use:
        others = campaign.items.filter(character=item.character).exclude(in_use_since=None)
        if others.count() >= limits.ITEMS_IN_USE:
            problem = f"At most {limits.ITEMS_IN_USE} items are in use at once. Put one away first."
            raise ValidationError({"in_use": problem})
    item.in_use_since = campaign.clock if in_use else None


def _keep_for_corrections(actor: Member, item: Item) -> None:
    campaign = actor.campaign
    same = ("character_id", "name", "modifier", "skill", "in_use_since")
    fields = {name: getattr(item, name) for name in same}
    PastUse.objects.create(campaign=campaign, ended_at=campaign.clock, **fields)
    oldest = campaign.past_uses.order_by("-ended_at").values("id")[PAST_USES_KEPT:]
    campaign.past_uses.filter(id__in=oldest).delete()


def _differences(old: Item, new: Item) -> Iterator[tuple[str, str, str]]:
    """Each with its label, and its values before and after."""
    before, after = _described(old), _described(new)
    for part in before:
        if before[part] != after[part]:
            longest = NOTE_IN_THE_JOURNAL if part == "note" else limits.LABEL_LENGTH
            was, now = (Truncator(each[part]).chars(longest) for each in (before, after))
            yield f"{new.name}: {part}" if part else new.name, was, now


def _described(item: Item) -> dict[str, str]:
    return {
        "": str(item.quantity),
        "name": item.name,
        "note": item.note,
        item.campaign.rules.saved_test_name: item.test.name if item.test else "",
        "modifier": modifier_of(item),
        "in use": "yes" if item.in_use else "no",
    }
