import pytest

from campaigns.actions.locking import GMS, locked
from campaigns.actions.sessions import session_start, session_undo_start
from scenes.actions.lines import line_withdraw, line_write
from tests.api.calls import Caller
from tests.api.test_events import missed
from tests.archive.support import exported, imported
from tests.support.cast import client_of
from tests.support.downloads import body
from tests.support.html import soup
from tests.support.rolling import roll, side


def write(gm, *texts, **options):
    with locked(gm, GMS) as gm:
        return [line_write(gm, text, **options) for text in texts]


def entries(response):
    found = soup(response).select(".log-line > :first-child, .cards h3")
    return [each.get_text().strip() for each in found]


@pytest.fixture
def session(d100):
    session = session_start(actor=d100.gm)
    write(d100.gm, "Round 1", heading=True)
    roll(d100.player, side(d100.vex), label="Up")
    write(d100.gm, "The *ghost* stirs", secret=True)
    write(d100.gm, "One", "Two", "Three")
    return session


def test_lines_keep_their_order_among_the_rolls_and_secret_ones_stay_with_gms(d100, session):
    record = d100.url("session_record", session.id)
    known = ["Round 1", "Vex Up", "One", "Two", "Three"]
    assert entries(client_of(d100.player).get(record)) == known
    assert entries(client_of(d100.gm).get(d100.url("table_display"))) == known[::-1]
    assert entries(client_of(d100.gm).get(record)) == [*known[:2], "The *ghost* stirs", *known[2:]]


def test_a_download_has_headings_and_keeps_text_as_text(d100, session):
    download = body(client_of(d100.gm).get(d100.url("session_record_md", session.id))).decode()
    assert "\n#### Round 1\n" in download
    assert r"The \*ghost\* stirs (secret: GM only)" in download


def test_a_secret_line_leaves_no_gap_in_the_times_of_open_ones(d100):
    with locked(d100.gm, GMS) as gm:
        first, _, last = (line_write(gm, "Words", secret=each) for each in (False, True, False))
    assert (last.created_at - first.created_at).microseconds == 1


def test_a_line_that_is_taken_back_leaves_open_tables(d100):
    (line,) = write(d100.gm, "Round 2")
    line_id = line.id
    with locked(d100.gm, GMS) as gm:
        line_withdraw(gm, line)
    told = [data for kind, data, _ in missed(Caller(d100.player)) if kind == "line"]
    assert told == [{"id": str(line_id), "line": None}] * 2


def test_undoing_a_sessions_start_keeps_its_lines(d100):
    session = session_start(actor=d100.gm)
    write(d100.gm, "Round 1")
    session_undo_start(actor=d100.gm, session_id=session.id)
    assert entries(client_of(d100.gm).get(d100.url("table"))) == ["Round 1"]


def test_an_imported_campaign_shows_its_lines(d100, session, outsider):
    campaign = imported(outsider, exported(d100.gm)).campaign
    table = client_of(outsider).get(f"{campaign.get_absolute_url()}table/")
    assert entries(table) == entries(client_of(d100.gm).get(d100.url("table")))
