import pytest
from django.core.exceptions import ValidationError

from campaigns import limits
from campaigns.actions.attitudes import attitude_set
from campaigns.actions.characters import (
    character_create,
    character_make_pc,
    character_retire,
    character_update,
)
from campaigns.actions.portraits import portrait_set
from campaigns.actions.ranges import ranges_set
from campaigns.models import Attitude, Character, Portrait
from rolls.actions.formulas import formula_save
from tests.api.calls import Caller
from tests.archive.support import exported, imported
from tests.scenes.health.support import count_health, dismiss, extra, give, shift, stored
from tests.spreadsheets.support import confirm, download, preview
from tests.support.cast import account, client_of, picture
from tests.support.html import HTMX, soup, text
from tests.support.rolling import roll, rolls, side


def test_a_copy_has_the_sheet_and_full_health_of_its_own(any_game):
    cast, gm, guard = count_health(any_game), any_game.gm, any_game.guard
    give(cast, guard, 3, 11)
    portrait_set(actor=gm, character_id=guard.id, picture=picture())
    formula_save(actor=gm, name="Halberd", dice="1d10", character_id=guard.id)
    first, second = (extra(cast, f"Guard {n}", guard) for n in (1, 2))
    shift(cast, first, -4)
    assert [stored(each).counters["health"] for each in (guard, first, second)] == [3, 7, 11]
    assert second.values == guard.values
    assert second.formulas.get().name == "Halberd"
    assert Portrait.objects.filter(character=second).exists()


def test_a_bare_name_can_bring_its_health_to_a_campaign_without_any(d100):
    rat = stored(extra(d100, "Rat", health=3))
    assert (rat.counters, rat.campaign.health.name) == ({"health": 3}, "Health")


def test_one_that_never_rolled_leaves_nothing_and_nobody_else_is_dismissed(two_d10):
    before = set(Character.objects.all())
    attitude_set(
        actor=two_d10.gm, npc_id=two_d10.guard.id, character_id=two_d10.vex.id, value="hostile"
    )
    copy = extra(two_d10, "Guard 1", two_d10.guard, health=5)
    assert copy.attitudes.get().value == "hostile"
    for each in (copy, two_d10.guard, two_d10.vex):
        dismiss(two_d10, each)
    assert set(Character.objects.filter(retired_at=None)) == before == set(Character.objects.all())
    assert Attitude.objects.count() == 1


@pytest.fixture
def fought(two_d10):
    """An extra who lost a contest in the open."""
    copy = extra(two_d10, "Thug 1", two_d10.guard, introduced=True)
    (two_d10.contest,) = rolls(two_d10.gm, side(two_d10.vex), side(copy))
    two_d10.thug = copy
    return two_d10


def mentions(cast, who):
    """The lists that name the extra."""
    client = client_of(who)
    lists = {
        "characters": text(client.get(cast.url("characters"))),
        "retired": text(client.get(cast.url("characters"), {"retired": ""})),
        "history": text(client.get(cast.url("history")), "select"),
        "statistics": text(client.get(cast.url("statistics")), "select"),
        "spreadsheet": download(cast, who, "csv").decode(),
        "API": str(Caller(who).results("characters/")),
        "roll form": text(
            client.get(cast.url("table"), {"panel": "opposed"}, headers=HTMX), "form"
        ),
    }
    return [name for name, content in lists.items() if "Thug" in content]


def test_an_extra_is_only_on_the_roll_form_and_only_while_in_play(fought):
    assert mentions(fought, fought.gm) == mentions(fought, fought.player) == ["roll form"]
    dismiss(fought, fought.thug)
    assert mentions(fought, fought.gm) == mentions(fought, fought.player) == []
    assert "Retired characters" not in text(client_of(fought.gm).get(fought.url("characters")))


def test_its_rolls_read_as_they_did_and_their_links_work(fought):
    player, thug = client_of(fought.player), fought.thug
    card = text(player.get(fought.contest.get_absolute_url()), ".card")
    dismiss(fought, thug)
    assert text(player.get(fought.contest.get_absolute_url()), ".card") == card
    for query in ({"character": thug.id}, {"versus": thug.id}, {"q": "thug"}):
        assert "Thug 1" in text(player.get(fought.url("history"), query), ".card")
    statistics = player.get(fought.url("character_statistics", thug.id), follow=True)
    assert "Thug 1" in text(statistics, "select")
    links = soup(player.get(fought.url("statistics"))).select(f"a[href*='{thug.id}']")
    assert {player.get(each["href"]).status_code for each in links} == {200}
    assert Caller(fought.player)("GET", f"characters/{thug.id}/")["is_extra"]
    assert text(client_of(fought.gm).get(thug.get_absolute_url()), "h1") == "Thug 1"


def test_a_past_extra_is_nobodys_namesake(fought):
    dismiss(fought, fought.thug)
    confirm(fought.gm, preview(fought, fought.gm, "Name,NPC\nThug 1,yes"))
    page = client_of(fought.gm).get(fought.url("characters"))
    assert [each.text for each in soup(page).select(".npcs h3 a")] == ["Gate guard", "Thug 1"]


def test_extras_are_outside_the_limit_here_and_in_an_archive(fought, monkeypatch):
    monkeypatch.setattr(limits, "CHARACTERS", 4)
    dismiss(fought, fought.thug)
    extra(fought, "Thug 2")
    character_create(actor=fought.gm, name="Ash")
    moved = imported(account("heir"), exported(fought.gm)).campaign
    assert moved.characters.filter(is_extra=True).count() == 2
    with pytest.raises(ValidationError, match="at most 4 characters"):
        character_retire(actor=fought.gm, character_id=fought.thug.id, retired=False)


def test_a_past_extra_does_not_keep_a_range_wide(fought):
    gm = fought.gm
    ranges_set(actor=gm, ranges={"threat.value": {"highest": 50}})
    character_update(actor=gm, character_id=fought.thug.id, values={"threat": {"value": 40}})
    dismiss(fought, fought.thug)
    ranges_set(actor=gm, ranges={"threat.value": {"highest": 30}})
    assert imported(account("heir"), exported(gm)).campaign.rolls.count() == 1


def test_one_who_is_brought_back_or_joins_the_party_stays(fought):
    dismiss(fought, fought.thug)
    character_retire(actor=fought.gm, character_id=fought.thug.id, retired=False)
    assert "characters" in mentions(fought, fought.gm)
    turncoat = extra(fought, "Turncoat")
    character_make_pc(actor=fought.gm, character_id=turncoat.id)
    dismiss(fought, turncoat)
    assert stored(turncoat).retired_at is None


def test_one_of_its_rolls_can_still_be_corrected_and_no_other_offers_it(fought):
    other = roll(fought.gm, side(fought.vex))
    dismiss(fought, fought.thug)
    gm = client_of(fought.gm)
    assert "Thug 1" in text(gm.get(fought.contest.get_absolute_url()), "option[selected]")
    assert "Thug 1" not in text(gm.get(other.get_absolute_url()))
