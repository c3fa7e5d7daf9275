"""How a clock names the tests that feed it: `any`, `skill:climb`, `saved:<id>` or `kind:attack`."""

from campaigns.models import Campaign
from campaigns.systems.picks import TEST
from campaigns.systems.sheets import SKILL
from rolls.models import Roll, Side

ANY = "any"
SAVED = "saved:"


def feeders_of(campaign: Campaign) -> dict[str, str]:
    """Each name that a clock may use today, with its label."""
    rules = campaign.rules
    if not rules.has_tests:
        return {}
    kinds = rules.tests if len(rules.tests) > 1 else {}
    saved = campaign.saved_tests.filter(retired_at=None).order_by("name", "id")
    return {
        ANY: "Any test",
        **{f"skill:{key}": name for key, name in campaign.traits.choices(SKILL).items()},
        **{f"kind:{key}": f"Any {label}" for key, label in kinds.items()},
        **{f"{SAVED}{test.id}": str(test) for test in saved.defer("chart")},
    }


def names_for(roll: Roll, side: Side) -> set[str]:
    """Those that this side of a roll answers to. Free dice and initiative answer to none."""
    if roll.is_free or roll.folded:
        return set()
    kind = roll.options.get(TEST, "")
    return {ANY, f"skill:{side.skill}", f"kind:{kind}", f"{SAVED}{roll.saved_test_id}"}
