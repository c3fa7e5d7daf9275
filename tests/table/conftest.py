import pytest

from tests.table.support import cast_in, give


@pytest.fixture
def d20(db):
    cast = cast_in("d20")
    give(cast.vex, stealth=5, agility=3, strength=-1, fighting=2)
    give(cast.guard, notice=2, instinct=1, agility=4, stealth=1)
    return cast


@pytest.fixture
def odd(db):
    cast = cast_in("odd")
    give(cast.vex, surveying=3, bile=2, phlegm=-1)
    return cast
