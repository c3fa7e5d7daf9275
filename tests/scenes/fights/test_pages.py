from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.actions.portraits import portrait_set
from scenes.actions.fights import entries_add, entry_update, fight_end
from scenes.models import Initiative
from tests.scenes.conditions.support import give
from tests.scenes.fights.support import advance, entry, names, newcomer, seen, start, turn
from tests.support.cast import client_of, picture
from tests.support.html import HTMX, filled, soup, text
from tests.support.rolling import SKILL


def opened(client, url):
    """What a dialog's form would send, untouched."""
    return filled(client.get(url))


def press(client, cast, selector, **headers):
    button = soup(client.get(cast.url("table"))).select_one(selector)
    return lambda: client.post(button["formaction"], {button["name"]: button["value"]}, **headers)


def test_the_panel_takes_room_only_during_a_fight(d100):
    client = client_of(d100.player)
    assert soup(client.get(d100.url("table"))).select("#fight[hidden]:not(:has(*))")
    start(d100, d100.vex)
    assert text(client.get(d100.url("table")), "#fight-turn h2") == "Round 1 Your turn, Vex"
    assert text(client.get(d100.url("table_display")), "#fight-turn h2") == "Round 1 Vex"
    fight_end(actor=d100.gm)
    assert soup(client.get(d100.url("table"))).select("#fight[hidden]:not(:has(*))")


def test_a_fight_starts_with_the_party_and_whoever_is_typed(any_game):
    cast, gm = any_game, client_of(any_game.gm)
    url = cast.url("fight_start")
    typed = {"0.name": "Gate guard x2", "1.name": "gate guard", "1.hidden": "on", "3.name": "Rat"}
    typed |= {"3.health": "4", "3.initiative": "−3", f"{cast.vex.id}.initiative": "999"}
    assert gm.post(url, opened(gm, url) | typed).url == cast.url("table")
    order = names(cast.player)
    assert (order[0], order[-1]) == ("Vex", "Rat")
    assert sorted(order[1:-1]) == ["Gate guard 1", "Gate guard 2", "Zoë"]
    assert entry(cast, "Gate guard").character_id == cast.guard.id
    assert (entry(cast, "Rat").health.maximum, cast.campaign.rolls.count()) == (4, 4)


def test_an_error_stands_by_its_row_and_keeps_what_was_typed(d100):
    start(d100, d100.guard)
    typed = {"0.name": "Rat", "2.name": "Gate guard"}
    answer = client_of(d100.gm).post(d100.url("fight_add"), typed, headers=HTMX)
    rows = soup(answer).select(".fight-row")
    assert (answer.status_code, names(d100.gm)) == (400, ["Gate guard"])
    assert rows[0].select_one("input")["value"] == "Rat"
    assert "is in the fight already" in rows[2].select_one(".errorlist").text


def test_a_turn_is_ended_once_by_a_button_that_is_pressed_twice(d100):
    start(d100, d100.vex, "Rat", "Bat")
    assert not soup(client_of(d100.other_player).get(d100.url("table"))).select("#fight button")
    end_turn = press(client_of(d100.player), d100, "#fight-next", headers=HTMX)
    assert text(end_turn(), "#fight-turn h2") == "Round 1 Rat"
    assert soup(end_turn()).select_one("[data-failure]")["data-failure"].endswith("already ended.")
    assert turn(d100.gm) == (1, "Rat")
    assert press(client_of(d100.gm), d100, "#fight-back")().url == d100.url("table")
    assert turn(d100.gm) == (1, "Vex")


def test_a_player_passes_the_turn_to_whom_they_choose(d100):
    start(d100, d100.vex, "Rat", d100.zoe)
    player = client_of(d100.player)
    page = soup(player.get(d100.url("fight_choose")))
    _, zoe = page.select("button[name=to]")
    player.post(
        zoe["formaction"], {"turn": page.select_one("[name=turn]")["value"], "to": zoe["value"]}
    )
    assert (turn(d100.gm), names(d100.gm)) == ((1, "Zoë"), ["Vex", "Zoë", "Rat"])


def test_an_old_dialog_saves_only_what_was_changed_in_it(d100):
    start(d100, "A", "B", "C")
    gm, a = client_of(d100.gm), entry(d100, "A").id
    url = d100.url("fight_entry", a)
    old = opened(gm, url)
    entry_update(actor=d100.gm, entry_id=a, changes={"hidden": True, "before": None})
    gm.post(url, old | {"initiative": "4"})
    assert (entry(d100, "A").initiative, entry(d100, "A").hidden) == (4, True)


def test_entries_are_numbered_moved_given_the_turn_and_removed(d100):
    start(d100, "A", "B", "C")
    gm, (a, b, c) = client_of(d100.gm), (entry(d100, name).id for name in "ABC")
    url = d100.url("fight_numbers")
    gm.post(url, opened(gm, url) | {str(b): "8", str(a): "3"})
    gm.post(d100.url("fight_entry_move", c), {"before": a})
    assert (names(d100.gm), turn(d100.gm)) == (["B", "C", "A"], (1, "B"))
    url = d100.url("fight_entry", a)
    gm.post(url, opened(gm, url) | {"act": "now"})
    assert (names(d100.gm), turn(d100.gm)) == (["A", "B", "C"], (1, "A"))
    gm.post(d100.url("fight_entry_remove", a))
    assert (names(d100.gm), turn(d100.gm)) == (["B", "C"], (1, "B"))
    gm.post(d100.url("fight_roll"))
    assert d100.campaign.rolls.count() == 2


def test_act_now_saves_the_dialog_so_that_an_ambusher_is_revealed(d100):
    start(d100, "A", newcomer("Shade", hidden=True))
    gm, url = client_of(d100.gm), d100.url("fight_entry", entry(d100, "Shade").id)
    unticked = {name: value for name, value in opened(gm, url).items() if name != "hidden"}
    gm.post(url, unticked | {"act": "now"})
    assert (names(d100.player), turn(d100.player)) == (["Shade", "A"], (1, "Shade"))


def test_an_old_page_cannot_end_a_later_fight(d100):
    gm, first = client_of(d100.gm), start(d100, "Rat")
    gm.post(d100.url("fight_end", first.id))
    start(d100, "Bat")
    assert gm.post(d100.url("fight_end", first.id), headers=HTMX).status_code == 400
    assert names(d100.gm) == ["Bat"]


def test_the_setting_is_a_test_a_formula_or_none(any_game):
    gm, url = client_of(any_game.gm), any_game.url("initiative_edit")
    skill = SKILL[any_game.campaign.system]
    gm.post(url, opened(gm, url) | {"method": "test", "pick.skill": skill})
    assert Initiative.objects.get().picks["skill"] == skill
    refused = gm.post(url, opened(gm, url) | {"method": "formula", "formula": "1d6 + @Nope"})
    assert "no trait or counter called “Nope”" in text(refused, ".initiative-formula .errorlist")
    gm.post(url, opened(gm, url) | {"method": "none"})
    assert "roll" not in opened(gm, any_game.url("fight_start"))


def test_players_see_the_face_of_an_npc_only_while_they_see_it_fight(d100):
    portrait_set(actor=d100.gm, character_id=d100.guard.id, picture=picture())
    start(d100, newcomer(d100.guard, count=1), newcomer(d100.guard, hidden=True))
    player = client_of(d100.player)
    (face,) = soup(player.get(d100.url("table"))).select("#fight-order img")
    assert player.get(face["src"]).status_code == 200
    hidden = d100.url("fight_entry_portrait", entry(d100, "Gate guard").id)
    assert player.get(hidden).status_code == 404


def test_more_entries_take_no_more_queries(d100):
    def queries():
        with CaptureQueriesContext(connection) as made:
            gm.get(d100.url("table"))
            advance(d100)
        return len(made)

    gm = client_of(d100.gm)
    start(d100, "3 x Rat", d100.vex)  # A player’s turn would add its notice.
    gm.get(d100.url("table"))
    few = queries()
    entries_add(actor=d100.gm, entries=[newcomer("16 x Gate guard")])
    assert (queries(), len(seen(d100.gm).entries)) == (few, 20)


def test_the_table_reads_the_fight_and_the_conditions_once(d100):
    start(d100, d100.vex, "Rat")
    give(d100, d100.vex, "Shaken")
    with CaptureQueriesContext(connection) as made:
        client_of(d100.gm).get(d100.url("table"))
    for table in "scenes_fight", "scenes_condition":
        assert sum(f'FROM "{table}"' in query["sql"] for query in made) == 1


def test_numbers_without_a_name_are_not_dropped_in_silence(d100):
    answer = client_of(d100.gm).post(d100.url("fight_start"), {"0.name": "Rat", "1.health": "9"})
    assert text(answer, ".fight-row .errorlist") == "Say who this is, or clear the row."


def test_a_copys_number_stands_apart_from_the_name_that_may_be_cut_short(d100):
    start(d100, "1 × <b>Rat</b> of 7 tails", "Rat 2 b")
    page = soup(client_of(d100.player).get(d100.url("table")))
    assert [each.decode_contents() for each in page.select(".fight-name")] == [
        "<span>&lt;b&gt;Rat&lt;/b&gt; of 7 tails</span> 1",
        "<span>Rat 2 b</span>",
    ]


def test_an_initiative_below_zero_has_a_minus_sign(d100):
    start(d100, newcomer(d100.vex, -3))
    assert text(client_of(d100.gm).get(d100.url("table")), ".fight-number") == "Initiative −3"
