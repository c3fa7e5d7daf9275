import pytest
from django.core.exceptions import ValidationError

from scenes.posts.dice import as_inline, dice_in


def sources(text):
    return [slot.source for slot in dice_in(text)]


@pytest.mark.parametrize(
    "dice",
    [
        *("d20", "1d20+5", "2 d 6", "3W6", "2к6", "d%", "4dF", "4dfkh2", "d66", "-1+d4", "5+1d4"),
        *("2d6*10 + 1d4*2", "(1+1)d6", "d(2*3)", "6x 4d6kh3", "6x4d6", "{1d6, 1d8}kh1", "/r 2d6"),
        *("max(1d6, 3)", "floor(3/2) + 1d6", "@Agility + 1d20", '@"Sleight of hand"+d20'),
        *("(@Might)d6", "1d20 adv vs 15 # Stealth", "8d10>=7", "1d20<=5", "3[base] + 1d4"),
        *("1d8[slashing] + 2d6[fire]", "1d20 Sneak & <hide>"),
    ],
)
def test_any_notation_is_found(dice):
    assert sources(f"I try *it*: [[{dice}]].") == [dice]
    assert as_inline(dice) == f"[[{dice}]]"


@pytest.mark.parametrize(
    "text",
    [
        *("[[The Old Mill]]", "[[3D printer]]", "[[Dwarf]]", "[[Room 2d6]]", "[[12]]", "[[]]"),
        *("[[wolf]]", "[[2 dogs]]", "[[Ward 9]]", "[[Dfens]]", "[[Mill (old)]]", "[[@Agility]]"),
        *("`[[1d6]]`", "```\n[[1d6]]\n```", "    [[1d6]]", r"\[[1d6]]", r"\[\[1d6]]", "[[1d6]"),
        *("[see [[1d6]]](https://example.com)", "<samp>1d6</samp>", "&#91;[1d6]]"),
        '[a](https://example.com "<samp>1d6</samp>")',
    ],
)
def test_the_rest_stays_text(text):
    assert sources(text) == []


def test_they_are_found_in_every_block_in_the_order_of_reading():
    text = "# [[1d2]]\n\n> **[[1d4]]**\n\n- [[1d6]][[1d8]]\n\n|a|\n|-|\n|[[ 1d10\t+ 1 ]]|"
    assert sources(text) == ["1d2", "1d4", "1d6", "1d8", "1d10 + 1"]


@pytest.mark.parametrize("dice", ["1d0", "2d6+", "2d", "0d6", "99999d6", "1d20 + + ", "2d6 1d4"])
def test_mistaken_dice_are_refused_by_name(dice):
    with pytest.raises(ValidationError) as refusal:
        dice_in(f"[[1d6]] and [[{dice}]]")
    (problem,) = refusal.value.message_dict["text"]
    assert problem.startswith(f"[[{dice.strip()}]]: ")


def test_a_post_holds_twenty():
    assert len(dice_in("[[1d6]] " * 20)) == 20
    with pytest.raises(ValidationError, match="at most 20 rolls"):
        dice_in("[[1d6]] " * 21)


@pytest.mark.parametrize("dice", ["hello", "1d6 # a]] [[1d8", "1d6 # [open"])
def test_a_roll_command_gives_one_roll_or_none(dice):
    with pytest.raises(ValidationError):
        as_inline(dice)
