"""The condition that a chart gives. The `scenes` app puts it on a character."""

from collections.abc import Mapping

from django.core.exceptions import ValidationError

from campaigns import limits
from campaigns.actions.checks import clean_name, clean_number
from campaigns.systems.values import Chart, ChartedCondition, signed

# The first of each is the usual one.
ON = {"success": "A success", "failure": "A failure"}
TO = {"target": "The target or opponent", "roller": "Whoever rolls"}
LASTS = {"scene": "For the scene", "removed": "Until removed"}


def clean_condition(given: ChartedCondition) -> ChartedCondition | None:
    """Without a name there is none, whatever a form's selects were left at."""
    if not (given.get("name", "").strip() or given.get("modifier") or given.get("rounds")):
        return None
    size = limits.MODIFIER_SIZE
    cleaned = ChartedCondition(
        name=clean_name(given.get("name", "")),
        modifier=clean_number("modifier", given.get("modifier", 0), -size, size),
        on=_chosen("on", given.get("on"), ON),
        to=_chosen("to", given.get("to"), TO),
        lasts=_chosen("lasts", given.get("lasts"), LASTS),
    )
    if "rounds" in given:
        cleaned["rounds"] = clean_number("rounds", given["rounds"], 1, limits.CONDITION_ROUNDS)
    return cleaned


def from_the_other_side(chart: Chart) -> Chart:
    """For a contest whose outcome is not that of whoever started it."""
    if not (condition := chart.get("condition")):
        return chart
    (on,), (to,) = ON.keys() - {condition["on"]}, TO.keys() - {condition["to"]}
    return {**chart, "condition": {**condition, "on": on, "to": to}}


def written_condition(condition: ChartedCondition) -> str:
    modifier = f" {signed(condition['modifier'])}" if condition["modifier"] else ""
    rounds = condition.get("rounds")
    lasts = f"for {rounds} round{'s' * (rounds > 1)}" if rounds else LASTS[condition["lasts"]]
    who = TO[condition["to"]].lower()
    return f"{ON[condition['on']]} gives {who} {condition['name']}{modifier}, {lasts.lower()}"


def _chosen(field: str, given: str | None, choices: Mapping[str, str]) -> str:
    if given and given not in choices:
        raise ValidationError({field: f"Choose one of: {', '.join(choices)}."})
    return given or next(iter(choices))
