"""The budget, the caches and threads. None of them may change an answer."""

import gc
import subprocess
import sys
import tracemalloc
import weakref
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import icepool
import pytest

from engine.chances import cost_of, distribution, outcome_chances, throws
from engine.chances.cache import OUTCOMES, Cache, forget
from engine.notation import parse
from engine.rulebooks import games, read
from tests.engine.chances.generated import book_with


def bytes_left_by(work):
    tracemalloc.start()
    try:
        work()
        gc.collect()
        return tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    "text",
    [
        "100d1000",
        "100d100kh50",
        "20d10!!kh15",
        "5d1000kh4",
        "4d1000dl1dh1",
        "1d1000*1d1000*1d100",
        "(1d90)d(1d1000)",
        "20d6dl3ro1",
        "20d100!>=2",
        "{" + ",".join(f"1d{faces}" for faces in range(2, 32)) + "}kh15",
    ],
)
def test_what_is_too_large_has_no_odds(text):
    assert distribution(parse(text)) is None


def test_a_test_that_is_too_large_costs_the_whole_budget():
    test = read(book_with({"pool": "10d10"}, ["count(pool > pool / 10) > 1"])).tests["test"]
    assert outcome_chances(test, {}) is None
    assert cost_of(test, {}) == 1


def test_the_cost_is_the_same_whatever_is_cached():
    test = replace(games.book("percentile").tests["test"])
    sides = {"rating": 60, "edge": 1}, {"rating": 40}
    cold = cost_of(test, *sides)
    forget()
    outcome_chances(test, {"rating": 10, "edge": 1}, {"rating": 20})
    assert cost_of(test, *sides) == cold
    OUTCOMES.clear()
    assert cost_of(test, *sides) == cold


def test_inputs_that_throw_the_same_dice_share_that_work(monkeypatch):
    thrown, real = [], throws.read_pool
    monkeypatch.setattr(throws, "read_pool", lambda *given: thrown.append(given) or real(*given))
    book = book_with({"pool": "(rating + edge)d6kh2"}, ["pool + rating >= level"])
    test = read(book).tests["test"]
    for level in range(20):
        for edge in -1, 0, 1:
            outcome_chances(test, {"rating": 4 - edge, "edge": edge, "level": level})
    assert len(thrown) == 1


def test_odds_are_cached_and_cannot_be_changed():
    test = games.book("2d6").tests["move"]
    found = outcome_chances(test, {"rating": 1})
    assert outcome_chances(test, {"rating": 1}) is found
    with pytest.raises(TypeError):
        found["miss"] = 0


def test_the_cache_keeps_what_is_used_and_drops_the_rest():
    cache = Cache(max_bytes=100)
    cache.put("used", "yes", 10)
    cache.put("too large", "yes", 51)
    for key in range(100):
        cache.put(key, "yes", 10)
        assert cache.get("used")
    assert sum(bool(cache.get(key)) for key in reversed(range(100))) < 10
    assert not cache.get("too large")


def test_the_caches_hold_no_more_than_they_count(monkeypatch):
    counted, put = [], Cache.put
    monkeypatch.setattr(Cache, "put", lambda *given: counted.append(given[-1]) or put(*given))
    tests = [test for game in games.GAMES for test in games.book(game).tests.values()]
    expressions = [parse(text) for text in ("3d6!", "20d20", "1d6+1")]

    def ask():
        for expression in expressions:
            distribution(expression)
        for test in tests:
            outcome_chances(test, {"rating": 4, "edge": 1}, test.opposed and {"rating": 5})

    ask()  # The plans stay with the tests, and are no part of the caches.
    forget()
    counted.clear()
    assert bytes_left_by(ask) < sum(counted)


def test_a_rulebook_that_is_gone_is_not_kept_for_its_odds():
    test = read(games.text("d20")).tests["check"]
    outcome_chances(test, {}, {})
    watched = weakref.ref(test)
    del test
    gc.collect()
    assert watched() is None


@pytest.mark.parametrize("text", ["6d10dl2dh1", "12d10!!dl6dh1"])
def test_icepool_keeps_nothing_whether_or_not_it_finishes(text):
    distribution(parse(text))
    assert not icepool.math.comb_row_cache
    assert not icepool.generator.pool.PoolSource._new_raw.cache_info().currsize


def test_icepool_is_not_loaded_until_dice_must_be_ranked():
    program = (
        "import sys; from engine.chances import distribution; from engine.notation import parse\n"
        "for text in '4d6kh3', '4d6dl1dh1':\n"
        "    distribution(parse(text)); print('icepool' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.split() == ["False", "True"]


def test_threads_get_the_answers_and_the_costs_that_one_would():
    book = book_with({"pool": "(rating)d8kh3"}, ["pool > 15"], opposed=["pool > other.pool"])

    def answers(run):
        test = read(book).tests["test"]
        forget()

        def answer(rating):
            sides = {"rating": rating}, {"rating": 9 - rating}
            return outcome_chances(test, *sides), cost_of(test, *sides)

        return list(run(answer, [*range(10)] * 3))

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as threads:
            assert answers(threads.map) == answers(map)
    finally:
        sys.setswitchinterval(interval)
