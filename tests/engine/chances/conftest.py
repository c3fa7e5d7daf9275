import pytest

from engine.chances import modifiers, reach
from engine.chances.cache import forget
from engine.language import pools


@pytest.fixture(autouse=True)
def _nothing_cached():
    forget()
    yield
    forget()


@pytest.fixture
def short_chains(monkeypatch):
    """A die explodes or is rerolled twice at most, so that brute force can follow several."""
    for module in pools, modifiers, reach:
        monkeypatch.setattr(module, "MAX_AGAIN", 2)
