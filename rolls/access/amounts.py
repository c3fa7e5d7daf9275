"""What a roll's amount would do to someone's counter. Armour is in it, so it is for GMs."""

from dataclasses import dataclass

from django.db import models

from campaigns.models import Campaign, Character
from campaigns.sheets.amounts import armour_of
from campaigns.sheets.counters import Counter
from campaigns.systems.values import Term, number, signed
from rolls.models import Effect, Roll


class Scale(models.TextChoices):
    FULL = "full"
    HALF = "half"
    DOUBLE = "double"


@dataclass(frozen=True)
class Dose:
    """An amount on its way to one character: scaled first, and then less their armour."""

    amount: int
    heals: bool = False
    scale: str = Scale.FULL
    armour: Term | None = None

    @property
    def size(self) -> int:
        """A half is rounded down, for harm and healing alike. No armour makes a blow heal."""
        scaled = {Scale.HALF.value: self.amount // 2, Scale.DOUBLE.value: self.amount * 2}
        size = scaled.get(self.scale, self.amount)
        return max(size - self.armour["value"], 0) if size and self.armour else size

    @property
    def shift(self) -> int:
        return self.size if self.heals else -self.size

    @property
    def working(self) -> str:
        """Such as “half of 9, less Armour 2”. Nothing if it is just the amount."""
        words = {Scale.HALF.value: "half of ", Scale.DOUBLE.value: "twice "}.get(self.scale, "")
        words += number(self.amount)
        if self.armour and self.armour["value"]:
            return f"{words}, less {self.armour['label']} {number(self.armour['value'])}"
        return "" if self.scale == Scale.FULL else words


def usual_counter(campaign: Campaign, roll: Roll) -> Counter | None:
    """The one that its test names, or else health."""
    named = roll.chart.get("amount", {}).get("counter")
    return campaign.counters_by_key.get(named) if named else campaign.health


def lacks_health(campaign: Campaign, character: Character) -> bool:
    """A blow would take them below 0 and leave them standing."""
    return not (campaign.health and campaign.health.is_filled_in(character))


def is_for_health(campaign: Campaign, roll: Roll) -> bool:
    """In a campaign that has yet to count health, only an amount with a target is."""
    if named := roll.chart.get("amount", {}).get("counter"):
        return bool(campaign.health and campaign.health.key == named)
    return bool(campaign.health or roll.target_id)


def usually_heals(roll: Roll) -> bool:
    return bool(roll.chart.get("amount", {}).get("heals"))


def armour_against(campaign: Campaign, roll: Roll, target: Character) -> Term | None:
    target.campaign = campaign
    return armour_of(target, roll.chart["amount"]) if "amount" in roll.chart else None


def is_applied(roll: Roll, character: Character, counter: Counter) -> bool:
    applied = roll.effects_of(Effect.COUNTER)
    return any((each.character_id, each.counter) == (character.id, counter.key) for each in applied)


def movement(character: Character, counter: Counter, moved: int) -> str:
    return f"{character}: {counter.name} {signed(moved) if moved else 'unchanged'}"
