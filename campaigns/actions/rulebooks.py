"""Saving a campaign's rulebook. Each save adds a version, and none is ever changed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.core.exceptions import ValidationError

from campaigns import limits
from campaigns.access.roles import require_gm
from campaigns.access.rulebooks import why_no_rulebook
from campaigns.actions.events import event_for
from campaigns.actions.locking import GMS, locked
from campaigns.actions.rulebook_lists import lists_follow_rulebook
from campaigns.models import Campaign, Event, Member, RulebookVersion
from campaigns.rulebooks.reading import book_in, checked_rulebook, same_text
from campaigns.rulebooks.ties import RULEBOOK_TIES
from campaigns.rulebooks.wording import at_most
from campaigns.sheets.saved_test_display import saved_test_faults
from engine.rulebooks import Rulebook


@dataclass(frozen=True)
class Saved:
    rulebook: RulebookVersion
    is_new: bool = False
    # What the GM should know of its effect on the lists, the sheets and what waits to be rolled.
    notices: Sequence[str] = ()


def rulebook_save(*, actor: Member, text: str, version: int | None = None) -> Saved:
    """`version` is the number of the one that the text came from. None replaces any."""
    require_gm(actor)  # The lock checks again. Nobody else should get a text read.
    if actor.campaign.rulebook is None:
        raise ValidationError(why_no_rulebook(actor.campaign), code="no_rulebook")
    text, book = checked_rulebook(text)
    book_in(actor.campaign.rulebook.text)  # Read now too, so that neither is under the lock.
    with locked(actor, GMS) as actor:
        campaign, replaced = actor.campaign, actor.campaign.rulebook
        assert replaced
        if same_text(text, replaced.text):
            return Saved(replaced)
        _check_follows(replaced, version)
        earlier = book_in(replaced.text)
        _check_outcomes_stay(campaign, earlier, book)
        notices = lists_follow_rulebook(campaign, earlier, book)
        campaign.rulebook = saved = campaign.rulebook_versions.create(
            number=replaced.number + 1, text=text, author=actor, created_at=campaign.clock
        )
        campaign.save(update_fields=["rulebook", "lists", "counters"])
        event_for(campaign, Event.Kind.PARTY).save()
        return Saved(saved, is_new=True, notices=[*notices, *at_most(_misfits(campaign))])


def check_not_stale(newest: RulebookVersion, version: int | None) -> None:
    if version not in (None, newest.number):
        problem = f"The rulebook is now at version {newest.number}, saved by {newest.author}."
        raise ValidationError({"version": ValidationError(problem, code="stale")})


def _check_follows(replaced: RulebookVersion, version: int | None) -> None:
    check_not_stale(replaced, version)
    if replaced.number >= limits.RULEBOOK_VERSIONS:
        raise ValidationError(f"A rulebook has at most {limits.RULEBOOK_VERSIONS:,} versions.")


def _check_outcomes_stay(campaign: Campaign, earlier: Rulebook, book: Rulebook) -> None:
    problems = [
        f"“{outcome.label}” has been rolled, so it cannot be removed. Keep its [[outcomes]] entry "
        f'with key = "{key}". To retire it, add the line retired = true there.'
        for key, outcome in earlier.outcomes.items()
        if key not in book.outcomes
        and any(tie.names_outcome(campaign, key) for tie in RULEBOOK_TIES.values())
    ]
    if problems:
        raise ValidationError({"text": problems})


def _misfits(campaign: Campaign) -> Iterator[str]:
    """These are no reason to refuse: most can only be put right once the new rules are in play."""
    for test in campaign.saved_tests.filter(retired_at=None).order_by("name"):
        if faults := saved_test_faults(test):
            yield f"The saved test “{test.name}” no longer fits, so edit it. {' '.join(faults)}"
    for tie in RULEBOOK_TIES.values():
        yield from tie.misfits(campaign)
