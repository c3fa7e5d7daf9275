"""Writing on the table, as a browser without script does it and as htmx does."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.actions.campaigns import campaign_update
from campaigns.models import Character, Member
from rolls.models import Roll
from scenes.models import Post
from scenes.posts.panel import BOX_PANEL
from tests.support.cast import client_of
from tests.support.html import HTMX, form_data, soup, text
from tests.table.support import Form


def box(cast, who):
    return Form.at(who, cast.url("table"), "form.post-box")


def whole_page(cast, who):
    return Form.at(who, cast.url("post_write"), "form.post-box")


def choices(cast, who, **chosen):
    return client_of(who).get(cast.url("post_choices"), chosen, headers=HTMX)


def test_a_line_is_posted_out_of_character_and_once(d100):
    form = box(d100, d100.player)
    assert form.send({"text": "Back in five"}) is None
    again = form.post({"text": "Back in five"}, headers=HTMX)
    post = Post.objects.get()
    assert (post.voice, post.is_whisper) == ("self", False)
    assert "Back in five" in text(again, f"#post-{post.id}")


def test_another_text_under_a_spent_key_is_given_back_with_a_new_one(d100):
    form = box(d100, d100.player)
    form.send({"text": "One"})
    refused = form.send({"text": "Two"})
    assert (refused.response.status_code, refused["text"]) == (409, "Two")
    assert "last post did go through" in refused.errors[0]
    assert refused.send() is None
    assert Post.objects.count() == 2


def test_the_box_costs_the_table_no_query(d100):
    client = client_of(d100.gm)

    def queries():
        with CaptureQueriesContext(connection) as made:
            client.get(d100.url("table"))
        return len(made)

    queries()
    with_it = queries()
    campaign_update(actor=d100.gm, posting="nobody")
    assert queries() == with_it


def test_each_is_offered_only_their_own_speakers(d100):
    def offered(who):
        return [each.text for each in soup(choices(d100, who)).select("select option")]

    assert offered(d100.gm) == ["Out of character", "Narrator", "Vex", "Zoë", "Gate guard"]
    assert offered(d100.player) == ["Out of character", "Vex"]
    assert offered(d100.spectator) == []
    assert "Gate guard" not in choices(d100, d100.player).text


def test_a_gm_narrates(d100):
    whole_page(d100, d100.gm).send({"text": "Night falls.", "character": "narrator"})
    assert Post.objects.get().voice == "narrator"


def test_a_secret_npc_is_introduced_only_after_a_warning(d100):
    asked = whole_page(d100, d100.gm).send({"text": "Halt!", "character": d100.guard.id})
    assert "will introduce them" in asked.errors[0]
    assert not Post.objects.exists()
    assert asked.element.select_one("[data-secret][selected]").text == "Gate guard"
    assert asked.send({"introduce": "on"}) is None
    assert Character.objects.get(id=d100.guard.id).introduced


@pytest.mark.parametrize("ticks", [["whisper"], ["to"], ["whisper", "to"]])
def test_any_tick_makes_a_whisper(d100, ticks):
    values = {"whisper": "on", "to": d100.other_player.id}
    whole_page(d100, d100.player).send({"text": "Psst"} | {each: values[each] for each in ticks})
    post = Post.objects.get()
    assert (post.is_whisper, post.to) == (True, [d100.other_player.id] if "to" in ticks else [])


def test_a_refused_whisper_comes_back_whole(d100):
    typed = {"text": "<b> [[1d0]]", "character": str(d100.vex.id), "to": str(d100.other_player.id)}
    refused = whole_page(d100, d100.player).send(typed)
    assert refused.response.status_code == 400
    assert {name: refused[name] for name in typed} == typed
    assert "GMs read every whisper" in refused.element.text


def test_a_speaker_or_a_listener_who_is_gone_is_never_dropped_unseen(d100):
    chosen = {"character": [str(d100.zoe.id)], "to": [str(d100.other_player.id)]}
    Member.objects.filter(id=d100.other_player.id).update(left_at=d100.campaign.clock)
    answer = choices(d100, d100.player, **chosen)
    assert form_data(soup(answer)) == chosen | {"whisper": ["on"]}
    assert text(answer, "[selected], .chips label:has([checked])") == (
        "Gone: choose again Someone who has left"
    )
    refused = box(d100, d100.player).send({"text": "Psst", "to": chosen["to"]})
    assert "not in this campaign" in refused.errors[0]


@pytest.mark.parametrize("wrong", [{"to": "x"}, {"to": ""}, {"character": "x"}, {"text": " "}])
def test_bad_input_posts_nothing(d100, wrong):
    answer = box(d100, d100.player).post({"text": "Psst"} | wrong, headers=HTMX)
    assert (answer.status_code, Post.objects.count()) == (400, 0)
    assert text(answer, ".errorlist")
    assert not soup(answer).select("textarea")


def test_past_a_limit_the_text_is_kept(d100, settings):
    long = box(d100, d100.player).send({"text": "a" * 20_001})
    assert "20,000" in long.errors[0]
    assert len(long["text"]) == 20_001
    settings.ROLLBOOK_POSTS_PER_MINUTE = 1
    box(d100, d100.player).send({"text": "One"})
    hasty = box(d100, d100.player).send({"text": "Two"})
    assert (hasty.response.status_code, hasty["text"]) == (429, "Two")


def test_a_preview_stores_and_draws_nothing(d100):
    client, typed = client_of(d100.player), {"text": "/w gm **Now** [[1d20]]"}
    page = client.post(d100.url("post_preview"), typed)
    assert text(page, "#post-preview strong") == "Now"
    assert text(page, "textarea") == typed["text"]
    wrong = client.post(d100.url("post_preview"), {"text": "/wisper gm"}, headers=HTMX)
    assert "no command /wisper" in text(wrong, ".errorlist")
    assert (Post.objects.count(), Roll.objects.count()) == (0, 0)


@pytest.mark.parametrize(("name", "readers"), [("gm", "the GMs"), ("other", "other and the GMs")])
def test_a_preview_names_whom_a_whisper_would_reach(d100, name, readers):
    page = client_of(d100.player).post(d100.url("post_preview"), {"text": f"/w {name} Psst"})
    assert text(page, "#post-preview .post-remark") == f"Whisper to {readers}"


@pytest.mark.parametrize(
    ("posting", "writers"),
    [("everyone", ["gm", "player", "spectator"]), ("players", ["gm", "player"]), ("nobody", [])],
)
def test_the_setting_says_who_has_a_box(d100, posting, writers):
    Form.at(d100.gm, d100.url("campaign_settings"), "main form.panel").send({"posting": posting})
    d100.campaign.refresh_from_db()
    for who in d100.gm, d100.player, d100.spectator:
        page = soup(client_of(who).get(d100.url("table")))
        assert bool(page.select("#post-box")) == (who.name in writers)
        assert ("data-granted" in BOX_PANEL.draw(who)) == (who.name in writers)


def test_settings_that_leave_it_out_keep_it(d100):
    campaign_update(actor=d100.gm, posting="players")
    client_of(d100.gm).post(d100.url("campaign_settings"), {"name": "Birch"})
    d100.campaign.refresh_from_db()
    assert (d100.campaign.name, d100.campaign.posting) == ("Birch", "players")


def test_a_post_sent_after_posts_were_turned_off_is_given_back(d100):
    form = box(d100, d100.player)
    campaign_update(actor=d100.gm, posting="nobody")
    answer = form.post({"text": "An hour of writing."})
    assert answer.status_code == 403
    assert "turned off" in text(answer)
    assert text(answer, "textarea") == "An hour of writing."


def test_the_shared_display_has_no_box(d100):
    display = soup(client_of(d100.gm).get(d100.url("table_display")))
    assert not display.select("#post-box, #post-box-place")
