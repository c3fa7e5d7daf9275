"""What a visitor gets."""

from unittest import mock

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from accounts.queues import BusyError
from campaigns.actions.invitations import invite_create
from campaigns.actions.notes import note_write, page_update
from campaigns.actions.portraits import portrait_set
from rolls.actions.free_dice import roll_free
from scenes.actions.posts import post_write
from tests.pictures.support import add
from tests.sharing.support import images_of, public_page, public_record, rename, status_of, visit
from tests.support.cast import client_of, picture
from tests.support.html import soup, text
from tests.support.rolling import roll, side
from wiki.actions.showings import picture_show
from wiki.sharing.publishing import Publisher
from wiki.sharing.stand_ins import StandIns


def test_no_answer_sets_a_cookie_or_is_kept_or_indexed(d100):
    link = public_page(d100, add(d100.gm).markdown("Map"))
    addresses = link.get_absolute_url(), *images_of(link), "/shared/wrong/", "/shared/a/b"
    answers = [client_of(d100.gm).get(address) for address in addresses]
    assert [answer.status_code for answer in answers] == [200, 200, 404, 404]
    for answer in answers:
        assert not answer.cookies
        assert (answer["Cache-Control"], answer["Referrer-Policy"]) == ("no-store", "no-referrer")
        assert "noindex" in answer["X-Robots-Tag"]
    assert "noindex" in soup(answers[0]).select_one("meta[name=robots]")["content"]


def test_it_is_the_same_for_all_and_on_its_makers_clock(d100):
    User.objects.filter(username="gm").update(time_zone="Asia/Tokyo")
    link = public_record(d100)
    roll(d100.player, side(d100.vex))
    readers = Client(), client_of(d100.gm), client_of(d100.player)
    (page,) = {reader.get(link.get_absolute_url()).text for reader in readers}
    assert "JST" in page


def test_only_links_to_other_sites_stay(d100):
    invitation = invite_create(actor=d100.gm)
    body = (
        f"[[Vex|Our hero]], [sheet]({d100.vex.get_absolute_url()}), [home](http://testserver/), "
        f"http://mill.example{invitation.get_absolute_url()}, [rules](https://example.org/rules)"
    )
    answer = visit(public_page(d100, body))
    assert [a["href"] for a in soup(answer).select("a[href]")] == ["https://example.org/rules"]
    assert soup(answer).article.text.strip() == "Our hero, sheet, home, (a link for members), rules"
    assert invitation.code not in answer.text
    assert str(d100.campaign.id) not in answer.text


def test_a_recaps_pasted_roll_is_a_card(any_game):
    link = public_record(any_game)
    (made,) = roll_free(actor=any_game.player, dice="2d6", label="Leap")
    note_write(actor=any_game.gm, session_id=link.session_id, body=made.get_absolute_url())
    assert "Leap" in text(visit(link), ".prose .card")


def test_a_record_has_its_pictures_and_portraits(d100):
    link, drawings = public_record(d100), [add(d100.gm) for _ in range(3)]
    portrait_set(actor=d100.gm, character_id=d100.vex.id, picture=picture())
    note_write(actor=d100.gm, session_id=link.session_id, body=drawings[0].markdown("Map"))
    for words in "Look.", drawings[1].markdown("Seal"):
        post_write(actor=d100.player, character_id=d100.vex.id, text=words)
    post_write(actor=d100.gm, text=drawings[1].markdown("Seal"))
    picture_show(actor=d100.gm, picture_id=drawings[2].id)
    images = [Client().get(address) for address in set(images_of(link))]
    assert [image["Content-Type"] for image in images] == ["image/webp"] * 4


def test_a_picture_goes_when_the_page_no_longer_shows_it(d100):
    drawing = add(d100.gm)
    link, other = (public_page(d100, drawing.markdown("Map"), title) for title in "AB")
    (address,) = images_of(link)
    assert Client().get(address).content == drawing.image
    assert status_of(address.replace(link.secret, other.secret)) == 404
    page_update(actor=d100.gm, note_id=link.page_id, body="Gone.")
    assert status_of(address) == 404


@mock.patch("wiki.sharing.contents.PAGE_SIZE", 2)
def test_a_long_record_is_paged(d100):
    link = public_record(d100)
    for words in "One", "Two", "Three":
        post_write(actor=d100.player, text=words)
    first = soup(visit(link))
    second = soup(visit(link, first.select_one("[rel=next]")["href"]))
    said = [[post.text.strip() for post in page.select(".post-text")] for page in (first, second)]
    assert said == [["One", "Two"], ["Three"]]
    assert not second.select("[rel=next]")
    assert visit(link, "?cursor=gone")["Location"] == link.get_absolute_url()


def test_queries_do_not_grow_with_the_record(d100):
    link, counts = public_record(d100), []
    for more in 1, 5:
        for _ in range(more):
            roll(d100.player, side(d100.vex, dice=[11]))
            post_write(actor=d100.gm, text=f"[[Vex]] {add(d100.gm).markdown('Map')}")
        with CaptureQueriesContext(connection) as queries:
            visit(link)
        counts.append(len(queries))
    assert counts[0] == counts[1]


@pytest.mark.parametrize("error", [RuntimeError, BusyError])
def test_a_failure_logs_no_secret(d100, caplog, error):
    link = public_page(d100)
    with mock.patch("wiki.sharing.reading.working_link", side_effect=error):
        Client(raise_request_exception=False).get(link.get_absolute_url())
    assert "/shared/…/" in caplog.text
    assert link.secret not in caplog.text


@pytest.mark.parametrize(
    ("name", "typed", "shown"),
    [
        ("Will", "Will will see Willow, @will.", "Player 1 will see Willow, @Player 1."),
        ("ann", "Ann’s banner, ann, ANN", "Player 1’s banner, Player 1, Player 1"),
        ("Ann Lee", "Ann\nLee, @ann and @AnnLee", "Player 1, @Player 1 and @Player 1"),
        ("a.*(b", "a.*(b or ab", "Player 1 or ab"),
        ("太郎", "今日は太郎が来た", "今日はPlayer 1が来た"),
        ("Vex", "Vex waves to @Vex", "Vex waves to @Player 1"),
        ("20", "Total 20", "Total 20"),
    ],
)
def test_stand_ins_replace_whole_names(d100, name, typed, shown):
    rename(d100.player, name)
    assert StandIns(d100.spectator).put_in(typed) == shown


def test_a_new_kind_of_entry_need_not_know_of_visitors(d100):
    rename(d100.player, "O'Hara & <Co>")
    name = "O&#x27;Hara &amp; &lt;Co&gt;"
    html = (
        f'<p id="x" title="{name}" data-by="{name}" aria-label="{name}" hx-get="/c/">{name} &lt;3'
        '<button><b>Undo</b></button><input value="x"><img src="/c/x"><a href="/c/">on</a></p>'
    )
    published = Publisher(StandIns(d100.spectator), {}, ()).html(html)
    assert published == '<p aria-label="Player 1">Player 1 &lt;3<a>on</a></p>'
