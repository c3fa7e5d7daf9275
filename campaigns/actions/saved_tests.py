from collections.abc import Iterable
from dataclasses import dataclass, replace
from uuid import UUID, uuid4

from django.core.exceptions import ValidationError

from accounts.validation import errors_under
from campaigns import limits
from campaigns.access.saved_tests import get_saved_test
from campaigns.actions.amounts import check_amount_fits, clean_amount
from campaigns.actions.chart_prices import clean_price, price_without_lost
from campaigns.actions.checks import clean_name, clean_number, clean_text
from campaigns.actions.events import event_for
from campaigns.actions.locking import GMS, PLAYERS_AND_GMS, locked
from campaigns.models import Campaign, Character, Event, Member, SavedTest
from campaigns.sheets.charted_conditions import clean_condition
from campaigns.systems import System
from campaigns.systems.picks import TEST, Pick, Picked, clean_picks, still_offered
from campaigns.systems.values import Chart

CHART_TEXT_LENGTH = 2_000
ATTITUDE_STEPS = {1: "Improves", -1: "Drops"}


@dataclass(frozen=True)
class SavedTestEdit:
    """What to change in a saved test. None leaves a part alone; anything else replaces it."""

    name: str | None = None
    picks: Picked | None = None
    options: Picked | None = None
    modifier: int | None = None
    opposed: bool | None = None
    chart: Chart | None = None


def saved_test_create(
    *,
    actor: Member,
    name: str,
    picks: Picked,
    options: Picked | None = None,
    modifier: int | None = None,
    opposed: bool | None = None,
    chart: Chart | None = None,
    new_id: UUID | None = None,
) -> SavedTest:
    with locked(actor, GMS) as actor:
        if new_id and (made := actor.campaign.saved_tests.filter(id=new_id).first()):
            return made
        check_room_for_saved_tests(actor.campaign, 1)
        test = SavedTest(id=new_id or uuid4(), campaign=actor.campaign)
        saved_test_edit(test, SavedTestEdit(name, picks, options, modifier, opposed, chart))
        test.save()
        saved_tests_announce(actor.campaign)
        return test


def saved_test_update(
    *,
    actor: Member,
    saved_test_id: UUID,
    name: str | None = None,
    picks: Picked | None = None,
    options: Picked | None = None,
    modifier: int | None = None,
    opposed: bool | None = None,
    chart: Chart | None = None,
) -> SavedTest:
    with locked(actor, GMS) as actor:
        test = get_saved_test(actor, saved_test_id)
        saved_test_edit(test, SavedTestEdit(name, picks, options, modifier, opposed, chart))
        test.save()
        saved_tests_announce(actor.campaign)
        return test


def saved_test_retire(*, actor: Member, saved_test_id: UUID) -> SavedTest:
    with locked(actor, GMS) as actor:
        test = get_saved_test(actor, saved_test_id)
        test.retired_at = actor.campaign.clock
        test.save(update_fields=["retired_at"])
        test.pins.all().delete()
        test.signatures.all().delete()
        saved_tests_announce(actor.campaign)
        return test


def saved_test_pin(*, actor: Member, saved_test_id: UUID, pinned: bool = True) -> SavedTest:
    with locked(actor, PLAYERS_AND_GMS) as actor:
        test = get_saved_test(actor, saved_test_id)
        if pinned:
            test.pins.get_or_create(member=actor)
        else:
            test.pins.filter(member=actor).delete()
        return get_saved_test(actor, saved_test_id)


def saved_test_edit(test: SavedTest, edit: SavedTestEdit) -> None:
    """Check an edit and make it in memory. Errors are keyed by path, such as `picks.skill`."""
    campaign, size = test.campaign, limits.MODIFIER_SIZE
    if edit.name is not None:
        test.name = clean_name(edit.name)
    if not campaign.rules.has_tests:
        raise ValidationError("This game has no tests. Save a formula on the Dice tab instead.")
    kind, before = test.options.get(TEST), _shaping_the_amount(test)
    if edit.options is not None or (campaign.rules.tests and not kind):
        with errors_under("options"):
            test.options = _clean_options(test, edit.options or {})
    rules = campaign.rules.for_test(test.options)
    if edit.picks is not None or test.options.get(TEST) != kind:
        with errors_under("picks"):
            picks = test.picks if edit.picks is None else edit.picks
            test.picks = _clean_changed(saved_picks(campaign, test.options), picks, test.picks)
            # Refuse now what no character could roll.
            rules.basis(Character(campaign=campaign).sheet, test.picks)
    if edit.modifier is not None:
        test.modifier = clean_number("modifier", edit.modifier, -size, size)
    if edit.opposed is not None:
        test.opposed = edit.opposed
    if test.opposed and not rules.can_be_opposed:
        raise ValidationError({"opposed": "The rulebook does not let this test be opposed."})
    if edit.chart is not None:
        with errors_under("chart"):
            test.chart = _clean_chart(rules, _without_lost(rules, edit.chart, test.chart))
    if _shaping_the_amount(test) != before:
        with errors_under("chart.amount"):
            check_amount_fits(test)


def check_copied_chart(rules: System, chart: Chart) -> None:
    """A roll's copy, which may hold parts that the rules had stopped reading by then."""
    with errors_under("chart"):
        _clean_chart(rules, _without_lost(rules, chart, chart))


def saved_tests_announce(campaign: Campaign) -> None:
    """Open tables offer them, and show their odds."""
    event_for(campaign, Event.Kind.PARTY).save()


def saved_picks(campaign: Campaign, options: Picked | None = None) -> list[Pick]:
    """Where a system has several tests, those of the one that the options name."""
    return _listed(campaign.rules.for_test(options or {}).side_picks(campaign.traits))


def saved_options(campaign: Campaign, options: Picked | None = None) -> list[Pick]:
    return _listed(campaign.rules.for_test(options or {}).test_picks(campaign.traits))


def check_room_for_saved_tests(campaign: Campaign, added: int) -> None:
    if campaign.saved_tests.filter(retired_at=None).count() + added > limits.SAVED_TESTS:
        plural = f"{campaign.rules.saved_test_name}s"
        raise ValidationError(f"A campaign holds at most {limits.SAVED_TESTS:,} {plural}.")


def _shaping_the_amount(test: SavedTest) -> object:
    return test.chart.get("amount"), test.options.get(TEST), test.opposed


def _listed(picks: Iterable[Pick]) -> list[Pick]:
    """Free text belongs to one roll, so it is never saved."""
    return [_left_open(pick) for pick in picks if not pick.is_text]


def _left_open(pick: Pick) -> Pick:
    """In a saved test, a blank leaves the pick to each roll and does not fix its default."""
    if pick.remembered:
        return replace(pick, remembered=False, blank="Usual")
    return replace(pick, blank="") if pick.initial else pick


def _clean_options(test: SavedTest, given: Picked) -> dict[str, str]:
    """Options always name their test, so that reordering a rulebook's tests changes nothing."""
    campaign = test.campaign
    if tests := campaign.rules.tests:
        named = given.get(TEST) or test.options.get(TEST) or next(iter(tests))
        given = {**given, **clean_picks([Pick(TEST, "Test", tests)], {TEST: named})}
    return _clean_changed(saved_options(campaign, given), given, test.options)


def _clean_changed(picks: list[Pick], given: Picked, stored: Picked) -> dict[str, str]:
    """What the rules no longer ask for is let go, unless it is being given anew."""
    changed = {key: value for key, value in given.items() if value != stored.get(key)}
    return clean_picks(picks, changed | still_offered(picks, given))


def _without_lost(rules: System, given: Chart, stored: Chart) -> Chart:
    """Without the texts and the amount that the rules no longer read, unless given anew."""
    chart, before = given.copy(), stored.get("texts", {}).items()
    texts = given.get("texts", {}).items()
    chart["texts"] = dict(t for t in texts if t[0] in rules.chart_outcomes or t not in before)
    if not rules.has_amounts and given.get("amount") == stored.get("amount"):
        chart.pop("amount", None)
    if "price" in given and "price" in stored:
        chart["price"] = price_without_lost(given["price"], stored["price"], rules.chart_outcomes)
    return chart


def _clean_chart(rules: System, chart: Chart) -> Chart:
    texts, steps = chart.get("texts", {}), chart.get("attitude", {})
    if unknown := (texts.keys() | steps.keys()) - set(rules.chart_outcomes):
        outcomes = ", ".join(rules.chart_outcomes)
        raise ValidationError(f"“{min(unknown)[:40]}” is not one of: {outcomes}.")
    cleaned = Chart()
    for outcome in rules.chart_outcomes:
        if text := clean_text(f"texts.{outcome}", texts.get(outcome, ""), CHART_TEXT_LENGTH):
            cleaned.setdefault("texts", {})[outcome] = text
        if step := clean_number(f"attitude.{outcome}", steps.get(outcome, 0), -1, 1):
            if not rules.has_attitudes:
                raise ValidationError({"attitude": "This rule system has no attitudes."})
            cleaned.setdefault("attitude", {})[outcome] = step
    if "price" in chart and (price := clean_price(chart["price"], rules.chart_outcomes)):
        cleaned["price"] = price
    with errors_under("condition"):
        if "condition" in chart and (condition := clean_condition(chart["condition"])):
            cleaned["condition"] = condition
    if (amount := chart.get("amount")) and any(amount.values()):
        if not rules.has_amounts:
            raise ValidationError({"amount": "This rule system has no amounts."})
        with errors_under("amount"):
            cleaned["amount"] = clean_amount(amount)
    return cleaned
