"""What can be tested by name: skills, other traits, saved tests, and a rulebook's tests."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from django.core.exceptions import ValidationError

from bridges.commands.typed.menus import Item, Menu
from campaigns.systems import System
from campaigns.systems.picks import TEST, Picked, lead_pick
from campaigns.systems.sheets import Sheet, Traits
from campaigns.systems.values import number
from rolls.access.rosters import ListedCharacter, ListedTest, Roster

PLAIN = "Plain roll"


@dataclass(frozen=True)
class Testable:
    options: Mapping[str, str] = field(default_factory=dict)
    picks: Mapping[str, str] = field(default_factory=dict)
    saved: ListedTest | None = None


def testables(
    roster: Roster, roller: ListedCharacter | None, sheet: Sheet | None
) -> Menu[Testable]:
    """Signatures and pins, then skills from the best down, and then the rest."""
    rules, traits = roster.viewer.campaign.rules, roster.viewer.campaign.traits
    signatures = [test for test in roster.tests if roller and roller.id in test.signature_of]
    early = {test.id: test for test in (*signatures, *(t for t in roster.tests if t.pinned))}
    later = [test for test in roster.tests if test.id not in early]
    leading, rest = _of_traits(rules, traits)
    items = [
        *(_saved(roster, test) for test in early.values()),
        *(_best_first(rules, sheet, leading) if sheet else leading),
        *(_saved(roster, test) for test in later),
        *rest,
        *_plain(rules, sheet),
    ]
    return Menu(f"skill or {rules.saved_test_name}", items)


def _saved(roster: Roster, test: ListedTest) -> Item[Testable]:
    kind = roster.viewer.campaign.rules.saved_test_name
    testable = Testable(test.options, saved=test)
    return Item(testable, roster.title_of(test), str(test.id), (test.name,), kind)


def _of_traits(rules: System, traits: Traits) -> tuple[list[Item[Testable]], list[Item[Testable]]]:
    """A trait's bare name is for the first test that leads with it, or else that can take it."""
    leading: dict[str, Item[Testable]] = {}
    alone: dict[str, Item[Testable]] = {}
    in_other_tests = []
    for test, test_label in (rules.tests or {"": ""}).items():
        offered = rules.for_test(_options(test)).side_picks(traits)
        if not (lead := lead_pick(offered)):
            continue
        for key, name in (lead.choices or {}).items():
            in_full = f"{name} ({test_label})"
            item = _item(test, {lead.key: key}, name, in_full)
            if leading.setdefault(key, item) is not item:
                in_other_tests.append(replace(item, label=in_full))
        others = [pick for pick in offered if pick.needs_sheet and pick is not lead]
        for trait in traits:
            # Without a skill, each pick that would have followed one needs a trait.
            if takers := [pick for pick in others if trait.key in (pick.choices or {})]:
                picks = {p.key: trait.key for p in takers if p.follows_skill or p is takers[0]}
                alone.setdefault(trait.key, _item(test, picks, trait.name))
    rest = [item for key, item in alone.items() if key not in leading]
    return list(leading.values()), [*rest, *in_other_tests]


def _plain(rules: System, sheet: Sheet | None) -> Iterator[Item[Testable]]:
    """A rulebook rolls without a trait, and so does an NPC who has one number for everything."""
    for test, label in rules.tests.items():
        yield _item(test, {}, label)
    if rules.has_tests and not rules.tests and sheet and _rating(rules, sheet, {}) is not None:
        yield _item("", {}, PLAIN)


def _best_first(rules: System, sheet: Sheet, items: list[Item[Testable]]) -> list[Item[Testable]]:
    rated = [(_rating(rules.for_test(i.thing.options), sheet, i.thing.picks), i) for i in items]
    rated.sort(key=lambda pair: -(pair[0] or 0))
    return [item if n is None else replace(item, remark=number(n)) for n, item in rated]


def _rating(rules: System, sheet: Sheet, picks: Picked) -> int | None:
    try:
        return rules.rating(rules.usual_terms(sheet, picks))
    except ValidationError:  # Until it is paired with something, it has none.
        return None


def _item(test: str, picks: Picked, label: str, *aliases: str) -> Item[Testable]:
    value = f"{test}/{next(iter(picks.values()), '')}"
    return Item(Testable(_options(test), picks), label, value, aliases)


def _options(test: str) -> dict[str, str]:
    return {TEST: test} if test else {}
