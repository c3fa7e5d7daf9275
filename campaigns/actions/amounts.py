"""Checks a saved test's amount, and keeps it in step with the campaign's lists."""

from django.core.exceptions import ValidationError

from campaigns import limits
from campaigns.actions.checks import clean_name, clean_number, clean_text
from campaigns.models import Campaign, SavedTest
from campaigns.sheets.amounts import amount_problems, numbers_called, try_formula, with_name_changed
from campaigns.sheets.naming import plain_name
from campaigns.systems.values import Amount
from engine import notation
from engine.notation.amounts import HITS, MARGIN

AMOUNT_SIZE = 10_000


def clean_amount(amount: Amount) -> Amount:
    """All that holds in any campaign. Parts that are left blank are left out."""
    cleaned = Amount(
        label=clean_name(amount.get("label", ""), "label"),
        base=clean_number("base", amount.get("base", 0), -AMOUNT_SIZE, AMOUNT_SIZE),
        per_hit=clean_number("per_hit", amount.get("per_hit", 0), -AMOUNT_SIZE, AMOUNT_SIZE),
    )
    if formula := _clean_formula("formula", amount.get("formula", "")):
        if cleaned["base"] or cleaned["per_hit"]:
            problem = "A formula takes the place of the plain numbers. Clear those, or this."
            raise ValidationError({"formula": problem})
        cleaned["formula"] = formula
    if best := _clean_formula("best", amount.get("best", "")):
        cleaned["best"] = best
    if counter := clean_text("counter", amount.get("counter", ""), limits.NAME_LENGTH):
        cleaned["counter"] = counter
    if amount.get("heals"):
        cleaned["heals"] = True
    if armour := clean_text("armour", amount.get("armour", ""), limits.NAME_LENGTH):
        cleaned["armour"] = armour
    return cleaned


def check_amount_fits(test: SavedTest) -> None:
    amount, problems = test.chart.get("amount", {}), amount_problems(test)
    rules = test.campaign.rules.for_test(test.options)
    if "best" in amount and not rules.best_outcome(opposed=test.opposed):
        problems["best"] = "This test succeeds in only one way, so it has no best outcome."
    if amount.get("per_hit") and not (rules.hit_name or rules.tests):
        problems["per_hit"] = "This game has no Hits. A formula can use the margin."
    if problems:
        raise ValidationError(problems)


def amounts_follow_name(campaign: Campaign, old: str, new: str) -> None:
    """A formula names traits and counters in words. The caller holds the lock."""
    if plain_name(old) in (HITS, MARGIN):  # An amount never read that from a sheet.
        return
    for test in campaign.saved_tests.filter(retired_at=None, chart__has_key="amount"):
        if (renamed := with_name_changed(test.chart["amount"], old, new)) != test.chart["amount"]:
            try:
                if plain_name(new) in (HITS, MARGIN) or numbers_called(campaign, new) > 1:
                    raise ValidationError("It means another number there.")
                test.chart["amount"] = clean_amount(renamed)
            except ValidationError as error:
                problem = f"The amount of {test} could not use that name. {error.messages[0]}"
                raise ValidationError({"name": problem}) from None
            test.save(update_fields=["chart"])


def _clean_formula(key: str, text: str) -> str:
    if text := clean_text(key, text, notation.MAX_LENGTH):
        try:
            try_formula(text)
        except notation.DiceError as error:
            raise ValidationError({key: str(error)}) from None
    return text
