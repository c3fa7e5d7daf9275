import pytest

from tests.editor.support import LANTERN_STREET
from tests.support.cast import make_cast


@pytest.fixture
def lantern(db):
    return make_cast("rulebook", rulebook=LANTERN_STREET)
