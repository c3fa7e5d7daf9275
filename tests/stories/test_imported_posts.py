"""Imported posts at their limits, in a browser."""

from campaigns import limits
from scenes.posts.told import TOLD_FORMULA_LENGTH, ToldDie, ToldRoll
from tests.logs.support import AXE, batch_of, told
from tests.support.accessibility import faults_of


def test_their_cards_are_accessible_and_fit_a_phone(d100, open_page):
    batch, dice = batch_of(d100.gm), (ToldDie(6, 4), ToldDie(7, 1, is_dropped=True)) * 60
    long = ToldRoll("9" * TOLD_FORMULA_LENGTH, 1 / 3, dice, "L" * limits.LABEL_LENGTH)
    told(batch, "W" * limits.NAME_LENGTH, "x" * 200, long, *[AXE] * 6, private=True)
    told(batch, "Kev", "grins", AXE, character=d100.vex, is_emote=True)
    told(batch, "", "Rain")
    page = open_page(d100.gm, d100.url("table"))
    assert page.locator(".post").count() == 3
    assert faults_of(page) == []
