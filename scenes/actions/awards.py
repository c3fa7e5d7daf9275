"""Giving experience or money to several characters at once, and taking it back."""

from collections.abc import Sequence
from uuid import UUID

from django.core.exceptions import ValidationError

from campaigns import limits
from campaigns.access.characters import party
from campaigns.access.sessions import played_sessions
from campaigns.actions.checks import clean_number, clean_text
from campaigns.actions.lists import counter_called
from campaigns.actions.locking import GMS, locked
from campaigns.actions.tools import tool_use
from campaigns.models import Campaign, Character, Member
from campaigns.sheets.counters import COUNTER_SIZE, Counter
from scenes.access.awards import get_award
from scenes.access.stash import money_counters
from scenes.actions.lines import line_withdraw, line_write
from scenes.awards.paying import pay_out, take_back
from scenes.awards.sharing import Shares, divided_among, in_words
from scenes.models import Award, AwardShare, Line
from scenes.models.awards import AWARDS_TOOL


def award_give(
    *,
    actor: Member,
    amount: int,
    counter: str = "",
    counter_name: str = "",
    characters: Sequence[UUID] | None = None,
    divided: bool = False,
    reason: str = "",
    session_id: UUID | None = None,
) -> Award:
    """Add to a counter of the whole party, or of some of it, or to none if one has no room.

    Give the counter's key, or else its name, which adds it if the campaign has none of that name.
    What dividing leaves of money goes to the stash, and of the rest to those who have least.
    The award counts for the live session, unless it names an earlier one.
    """
    with locked(actor, GMS) as actor:
        campaign, receivers = actor.campaign, _receivers(actor, characters)
        amount = clean_number("amount", amount, 1, COUNTER_SIZE)
        given = _counter(campaign, counter, counter_name)
        shares: Shares = dict.fromkeys(receivers, amount)
        if divided:
            is_money = given in money_counters(campaign)
            shares = divided_among(receivers, given, amount, evenly=is_money)
        award = Award(
            campaign=campaign,
            session_id=_session_id(actor, session_id),
            author=actor,
            created_at=campaign.clock,
            counter=given.key,
            counter_name=given.name,
            amount=amount,
            divided=divided,
            stashed=amount - sum(shares.values()) if divided else 0,
            reason=clean_text("reason", " ".join(reason.split()), limits.LABEL_LENGTH),
        )
        pay_out(actor, award, given, shares)
        tool_use(campaign, AWARDS_TOOL)
        award.line = _line(actor, award, shares)
        award.save(force_insert=True)
        AwardShare.objects.bulk_create(
            AwardShare(award=award, character=who, amount=share) for who, share in shares.items()
        )
        return award


def award_undo(*, actor: Member, award_id: UUID) -> Award:
    """Take back every share, or none if a counter would pass its limit, and the line in the log."""
    with locked(actor, GMS) as actor:
        campaign, award = actor.campaign, get_award(actor, award_id)
        if award.undone_at:
            raise ValidationError("That award is already undone.")
        if counter := campaign.counters_by_key.get(award.counter):
            amounts = {share.character_id: share.amount for share in award.shares.all()}
            receivers = campaign.characters.filter(id__in=amounts).order_by("name")
            take_back(actor, award, counter, {each: amounts[each.id] for each in receivers})
        if award.line:
            line_withdraw(actor, award.line)
        award.line, award.undone_at = None, campaign.clock
        award.save(update_fields=["line", "undone_at"])
        return award


def _receivers(actor: Member, chosen: Sequence[UUID] | None) -> list[Character]:
    found = list(party(actor) if chosen is None else party(actor).filter(id__in=chosen))
    if chosen and len(found) < len(set(chosen)):
        problem = "Someone that you chose is not in the party, so nothing was given."
        raise ValidationError({"characters": problem})
    if not found:
        problem = "The party has nobody in it yet." if chosen is None else "Choose at least one."
        raise ValidationError({"characters": problem})
    return found


def _counter(campaign: Campaign, key: str, name: str) -> Counter:
    if bool(key) == bool(name):
        raise ValidationError({"counter": "Give either a counter’s key or its name."})
    if name:
        try:
            return counter_called(campaign, name)
        except ValidationError as error:
            raise ValidationError({"counter_name": error.messages}) from None
    if key not in campaign.counters_by_key:
        raise ValidationError({"counter": "This campaign has no such counter."})
    return campaign.counters_by_key[key]


def _session_id(actor: Member, chosen: UUID | None) -> UUID | None:
    if chosen and not played_sessions(actor).filter(id=chosen).exists():
        raise ValidationError({"session": "Choose a session that has started."})
    return chosen or actor.campaign.live_session_id


def _line(actor: Member, award: Award, shares: Shares) -> Line:
    """One for an earlier session closes that session's record."""
    line = line_write(actor, in_words(award, shares))
    if line.session_id != award.session_id:
        line.session_id, line.scene = award.session_id, ""
        line.save(update_fields=["session", "scene"])
    return line
