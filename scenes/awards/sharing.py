"""Who gets how much of an award, and how the log says so. It needs no database."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from django.core.exceptions import ValidationError

from campaigns.models import Character
from campaigns.sheets.counters import Counter
from campaigns.text import listed
from scenes.models import Award

Shares = Mapping[Character, int]


def divided_among(
    characters: Sequence[Character], counter: Counter, amount: int, *, evenly: bool
) -> Shares:
    """`evenly` leaves the remainder over. Otherwise those who have least get one more each."""
    each, rest = divmod(amount, len(characters))
    if not each:
        problem = f"{amount:,} is too little to divide among {len(characters):,} characters."
        raise ValidationError({"amount": problem})
    favoured = set() if evenly else set(sorted(characters, key=counter.value)[:rest])
    return {character: each + (character in favoured) for character in characters}


def in_words(award: Award, shares: Shares) -> str:
    """`Award: 33 Gold each to Ash, Vex, Zoë; 1 Gold to the stash (The toll)`."""
    names = defaultdict(list)
    for character, amount in shares.items():
        names[amount].append(character.name)
    parts = [
        f"{amount:,} {award.counter_name}{' each' if len(who) > 1 else ''} to {listed(who)}"
        for amount, who in sorted(names.items(), reverse=True)
    ]
    if award.stashed:
        parts.append(f"{award.stashed:,} {award.counter_name} to the stash")
    return f"Award: {'; '.join(parts)}" + (f" ({award.reason})" if award.reason else "")
