import pytest
from django.db import connection

from rolls.access.matching import has_words
from rolls.models import Roll
from tests.support.rolling import roll, side

WORDS = ["q", "qz", "?", "%", "_", "\\", "ж", "фонарь", "龍"]


@pytest.mark.parametrize("word", WORDS)
def test_the_index_alone_rules_other_rolls_out(two_d10, word):
    wanted = roll(two_d10.player, side(two_d10.vex), label=f"a{word}b")
    roll(two_d10.player, side(two_d10.vex), label="Climb the old wall, by night")
    found = Roll.objects.filter(has_words(two_d10.player, word))
    with connection.cursor() as cursor:
        # With so few rows PostgreSQL would not use an index, nor care which.
        cursor.execute("SET CONSTRAINTS ALL IMMEDIATE; SET LOCAL enable_seqscan = off")
        cursor.execute("DROP INDEX roll_search_open")
    plan = found.explain(analyze=True)
    assert list(found) == [wanted]
    assert "roll_search_short" in plan
    assert "Rows Removed" not in plan
