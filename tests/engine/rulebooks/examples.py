from pathlib import Path

import pytest

from engine.rulebooks import RulebookError, read

LANTERN_STREET = Path(__file__).with_name("lantern_street.toml").read_text(encoding="utf-8")


def edited(old, new, text=LANTERN_STREET):
    """With the first `old` replaced."""
    assert old in text
    return text.replace(old, new, 1)


def mistakes_in(text):
    with pytest.raises(RulebookError) as refusal:
        read(text)
    return refusal.value.mistakes


def line_with(part, text):
    return text[: text.index(part)].count("\n") + 1


def book_with(test):
    """The smallest rulebook around the body of one test."""
    return f"""
format = 1
name = "Small"
lists = [
  {{ key = "skill", label = "Skill", range = [0, 9] }},
  {{ key = "stat", label = "Stat", range = [1, 9], default = 3 }},
]
outcomes = [
  {{ key = "yes", label = "Yes", tone = "good", success = true }},
  {{ key = "no", label = "No", tone = "bad", success = false }},
]

[[tests]]
key = "test"
label = "Test"
{test}
"""
