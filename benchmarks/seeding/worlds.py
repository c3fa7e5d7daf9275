"""A wiki of many linked pages, stored as a vault's import stores them."""

from random import Random

from benchmarks.seeding.evenings import Group
from benchmarks.seeding.stories import RARE_WORD, SYLLABLES, WEIGHTS, WORDS
from campaigns.actions.notes import page_check, pages_store
from campaigns.models import Member, Note

WORLDS = {"Small world": 50, "Large world": 5_000}
HUB = "Old Mill"  # One page in five links to it.
USUAL = "Eel Market"  # Three do.
LENGTHS = {40: 40, 150: 35, 600: 20, 2_000: 5}  # In words, and how many pages in a hundred.
LINKS_ON_A_PAGE = 4


def write_world(name: str, size: int) -> None:
    """The first pages of each world are alike, so that the two can be compared."""
    group = Group(name, "d100", seed=0)
    group.play(evenings=1, rolls_each=100, first_number=1)
    titles = [HUB, USUAL, *map(_title, range(2, size))]
    pages_store(actor=group.gm, pages=[_page(group.gm, number, titles) for number in range(size)])


def _title(number: int) -> str:
    random = Random(number)
    name = "".join(random.choices(SYLLABLES, k=4)).title()
    return f"{name} {random.choice(['Gate', 'Ferry', 'Abbey', 'Company', 'Relic', 'Road'])}"


def _page(gm: Member, number: int, titles: list[str]) -> Note:
    random = Random(-number)
    (length,) = random.choices(list(LENGTHS), list(LENGTHS.values()))
    words = random.choices(WORDS, cum_weights=WEIGHTS, k=length)
    is_secret = number > 4 and random.random() < 0.2
    linked = random.sample(titles[2:], LINKS_ON_A_PAGE)
    linked += [HUB] * (number % 5 == 1) + [USUAL] * (number in (2, 3, 4))
    paragraphs = [" ".join(words[start : start + 80]) for start in range(0, length, 80)]
    paragraphs += [", ".join(f"[[{title}]]" for title in linked)]
    paragraphs += [RARE_WORD] * (number == 2) + [f"::: secret\n{words[0]}\n:::"] * (number % 7 == 0)
    return page_check(
        actor=gm,
        title=titles[number],
        body="\n\n".join(paragraphs),
        for_gms=is_secret,
        category=random.choice(["Place", "Faction", "Item", "Quest"]),
        tags=random.sample(SYLLABLES, 2),
    )
