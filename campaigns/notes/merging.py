"""Putting a note's secret blocks back into a text that a player has edited without them."""

from collections import Counter, defaultdict

from campaigns.secret_blocks import Block, is_blank, lines_and_blocks


def with_blocks_of(stored: str, edited: str) -> str:
    """Each block follows the line that it followed, or else stands as near as can be told.

    `edited` has no block of its own, and is the open text of the result.
    """
    old: list[str] = []
    # Each with how many lines of words came before it, and whether a blank line came between.
    blocks: list[tuple[Block, int, bool]] = []
    is_apart = False
    for piece in lines_and_blocks(stored):
        if isinstance(piece, Block):
            blocks.append((piece, len(old), is_apart))
        elif not (is_apart := is_blank(piece)):
            old.append(piece)
    if not blocks:
        return edited

    lines = edited.split("\n") if edited.strip() else []
    worded = [number for number, line in enumerate(lines) if not is_blank(line)]
    places = _places(old, [lines[number] for number in worded])
    # From each line of words, where the next paragraph starts.
    starts = [len(worded)] * (len(worded) + 1)
    for n in reversed(range(len(worded))):
        starts[n] = n if n == 0 or worded[n] - worded[n - 1] > 1 else starts[n + 1]
    end = len(lines)
    while end and not lines[end - 1].strip():
        end -= 1

    before: dict[int, list[str]] = defaultdict(list)
    for block, count, is_apart in blocks:
        place = starts[places[count]] if is_apart else places[count]
        number = worded[place] if place < len(worded) else end
        closed = [*block.lines, *block.missing]
        # Only such blank lines as are cut with the block.
        if number == end:
            before[number] += ["", *closed] if end or before[number] else closed
        elif number == 0 or is_blank(lines[number - 1]):
            before[number] += [*closed, ""]
        else:
            before[number] += closed
    merged: list[str] = []
    for number, line in enumerate(lines):
        merged += [*before.get(number, ()), line]
    return "\n".join(merged + before[len(lines)])


def _places(old: list[str], new: list[str]) -> list[int]:
    """For each number of old lines, after how many new ones the same place now is."""
    index = {key: number for number, key in enumerate(_numbered(new))}
    moved = [index.get(key) for key in _numbered(old)]
    next_kept = [len(new)] * (len(old) + 1)
    for n in reversed(range(len(old))):
        next_kept[n] = next_kept[n + 1] if (now := moved[n]) is None else now
    places = [0]
    for count, now in enumerate(moved, 1):
        if now is not None:
            places.append(now + 1)
        elif count == len(old) or moved[count] is not None:
            places.append(next_kept[count])
        else:  # The lines on both sides have changed, so each is taken to replace one.
            bound = next_kept[count] if next_kept[count] >= places[-1] else len(new)
            places.append(min(places[-1] + 1, bound))
    return places


def _numbered(lines: list[str]) -> list[tuple[str, int]]:
    """Equal lines are told apart by their order."""
    seen: Counter[str] = Counter()
    keys = []
    for line in map(str.strip, lines):
        seen[line] += 1
        keys.append((line, seen[line]))
    return keys
