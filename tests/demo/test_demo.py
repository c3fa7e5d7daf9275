from collections import Counter
from functools import partial

import pytest
from django.urls import reverse
from django.utils import timezone

from accounts.actions.owner import owner_link_path
from accounts.models import User
from campaigns.actions.campaigns import campaign_delete
from campaigns.models import Campaign, Character, Member, NoteVersion
from rollbook.cli.demo import demo
from rollbook.demo.actions import STORIES, demo_create
from rollbook.errors import HostingError
from rolls.models import Amendment, Audience, Effect, Request, Roll, RollNote, Star
from scenes.models import Clock, Condition, Fight, Line, RandomTable, Thread, Voice
from tests.demo import worlds
from tests.support.cast import PASSWORD, account, client_of
from tests.support.html import text
from tests.support.threads import race

run_command = demo.callback.__wrapped__  # Without starting a site of its own.


@pytest.fixture
def owner(db):
    return User.objects.create(username="Ada", is_owner=True, time_zone="Pacific/Auckland")


@pytest.fixture
def unplayed(monkeypatch):
    """For tests of who gets the campaigns, which need no rolls in them."""
    for story in STORIES:
        monkeypatch.setattr(story, "play", lambda self: None)


def assert_shows_the_whole_game(campaign):
    """Most of its dice are drawn, so this goes by the odds and by the dice that are typed in."""
    tests, expected = campaign.rolls.exclude(odds_key="").order_by("-created_at"), Counter()
    for test in tests:
        expected.update(test.test_rules.odds(test.odds_key))
    assert min(expected.values()) > expected.total() / 6
    assert {test.outcome for test in tests[:6] if test.sides.get().typed} == set(expected)


def assert_shows_scenes(client):
    assert Clock.objects.values("campaign").distinct().count() == 3
    assert Line.objects.filter(text="Round 1").values("campaign").distinct().count() == 3
    assert all(model.objects.exists() for model in (Condition, RandomTable, Thread))
    table = client.get(reverse("table", args=[Fight.objects.get().campaign_id]))
    assert "Rime wolf 3" in text(table, "#fight")


def assert_shows_a_story(client, campaign):
    posts = campaign.live_session.posts.all()
    assert {post.voice for post in posts} == set(Voice)
    assert posts.filter(rolls__isnull=False).count() == 2
    assert posts.filter(is_whisper=True).count() == 2
    assert posts.exclude(mentioned=[]).count() == posts.exclude(edited_at=None).count() == 1
    assert not campaign.characters.get(name="The Pale Heron").is_known
    assert "twenty answers" in text(client.get(reverse("table", args=[campaign.id])), "#log")


def test_the_owner_gets_a_played_campaign_in_each_system(owner, settings):
    settings.ROLLBOOK_ROLLS_PER_MINUTE = 1
    client = client_of(owner)
    home = client.post(reverse("demo_create"), follow=True)

    assert sorted(Campaign.objects.values_list("system", flat=True)) == ["2d10", "d100", "d20"]
    for campaign in Campaign.objects.all():
        assert campaign.name in text(home)
        assert campaign.rolls.count() > (40 if campaign.rulebook else 100)
        assert campaign.clock < timezone.now()
        assert campaign.sessions.filter(planned_for__gt=timezone.now()).exists()
        for place in (campaign, *campaign.sessions.all(), *campaign.characters.all()):
            assert client.get(place.get_absolute_url()).status_code == 200
    moved_in = Campaign.objects.get(system="d20").sessions.get(number=1)
    record = text(client.get(reverse("session_record", args=[moved_in.campaign_id, moved_in.id])))
    assert record.count("Imported from Foundry VTT") == 12
    assert "Demo Owl as Sister Ede" in record
    assert set(Roll.objects.values_list("audience", flat=True)) == set(Audience)
    kinds = set(Amendment.objects.values_list("kind", flat=True))
    assert kinds == {"luck", "luck_reroll", "correction", "ruling", "void", "reroll", "audience"}
    assert all(model.objects.exists() for model in (Effect, Request, RollNote, Star))
    assert list(User.objects.all()) == [owner]
    assert all(member.name.startswith("Demo ") for member in Member.objects.filter(user=None))
    assert NoteVersion.objects.filter(note__title="The plan").count() == 3
    assert NoteVersion.objects.filter(is_secret=True, note__for_gms=False).exists()
    wren = Character.objects.get(name="Wren of the Reeds")
    assert "Habits" in text(client.get(wren.get_absolute_url()))
    bargain = Roll.objects.get(label="Double the fee")
    assert bargain.chart["texts"][bargain.outcome] in text(client.get(bargain.get_absolute_url()))
    assert_shows_the_whole_game(Campaign.objects.get(system="2d10"))
    assert_shows_scenes(client)
    assert_shows_a_story(client, Campaign.objects.get(system="d100"))
    for gm in owner.members.all():
        worlds.assert_shows_a_world(gm)
        worlds.assert_shows_belongings(gm)
        worlds.assert_shows_dates(gm)


def test_only_the_owner_may_ask_and_only_by_post(owner, outsider):
    assert client_of(outsider).post(reverse("demo_create")).status_code == 403
    assert client_of(owner).get(reverse("demo_create")).status_code == 405
    assert not Campaign.objects.exists()


def test_a_double_click_makes_them_once(transactional_db, owner, unplayed):
    create = partial(demo_create, user=owner)
    assert sorted(map(len, race(create, create))) == [0, 3]
    assert Campaign.objects.count() == 3


def test_a_deleted_one_is_made_afresh(owner, unplayed):
    first, *_ = demo_create()
    campaign_delete(actor=first.members.get(user=owner), name=first.name)
    assert [campaign.name for campaign in demo_create()] == [first.name]


def test_made_before_there_is_an_owner_they_wait_for_one(db, client, unplayed, capsys):
    run_command(name=None)
    assert "no owner yet" in capsys.readouterr().out
    run_command(name=None)
    assert "there already" in capsys.readouterr().out
    assert not User.objects.exists()

    home = client.post(owner_link_path(), {"username": "Ada", "password": PASSWORD}, follow=True)
    assert all(story.name in text(home) for story in STORIES)
    places = User.objects.get().members.values_list("name", "role")
    assert list(places) == [("Ada", "gm")] * 3


def test_the_command_gives_them_to_a_named_account(db, client, unplayed):
    bo = account("Bo")
    run_command(name="bo")
    assert bo.members.count() == 3
    client.post(owner_link_path(), {"username": "Ada", "password": PASSWORD})
    assert not User.objects.get(is_owner=True).members.exists()
    with pytest.raises(HostingError, match="No account is named 'Cy'"):
        run_command(name="Cy")
