from campaigns.systems.values import signed
from scenes.models import Item

LOST_SKILL = "a skill that has gone"


def counted(name: str, quantity: int) -> str:
    """`Rope`, or `Arrow ×20`."""
    return name if quantity == 1 else f"{name} ×{quantity:,}"


def modifier_of(item: Item) -> str:
    """Such as `+10 to Climb`."""
    if not item.modifier:
        return ""
    trait = item.campaign.traits.by_key.get(item.skill)
    reach = trait.name if trait else LOST_SKILL if item.skill else "every test"
    return f"{signed(item.modifier)} to {reach}"
