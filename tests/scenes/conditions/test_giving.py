"""Giving and ending, through the API, the pages and the end of a scene."""

from dataclasses import replace

import pytest
from django.core.exceptions import ValidationError
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns import limits
from campaigns.actions.characters import character_delete
from campaigns.actions.lists import trait_remove
from campaigns.actions.sessions import scene_set, session_end, session_start
from rolls.actions.requests import request_open
from scenes.actions.conditions import help_give, scene_modifier_add
from scenes.conditions import giving
from scenes.models import Condition
from tests.api.calls import Caller, roll_body
from tests.archive.support import exported, imported
from tests.scenes.conditions.support import give, known_to, standing
from tests.support.cast import account, client_of
from tests.support.html import form_data, soup, text
from tests.support.rolling import roll, rolls, side, spec

HTMX = {"HX-Request": "true"}


def test_the_api_gives_lists_leaves_out_ends_and_restores(cast):
    gm, player, path = Caller(cast.gm), Caller(cast.player), f"characters/{cast.vex.id}/conditions/"
    prone = gm("POST", path, {"name": "Prone", "modifier": -2, "rounds": 3}, 201)
    assert (prone["name"], prone["modifier"], prone["rounds"]) == ("Prone", -2, 3)
    dark = gm("POST", "scene/modifiers/", {"name": "Darkness", "modifier": -1}, 201)
    assert (player.results(path), player.results("conditions/")) == ([prone], [dark, prone])

    body = roll_body(cast)
    body["sides"][0]["leave_out"] = [dark["id"]]
    terms = player("POST", "rolls/", body, 201)["sides"][0]["terms"]
    assert terms[-1] == {"label": "Prone", "value": -2, "kind": "from-condition"}
    assert "Darkness" not in str(terms)

    player("DELETE", f"conditions/{dark['id']}/", status=403)
    player("DELETE", f"conditions/{prone['id']}/", status=204)
    assert not player.results(path)
    assert player("POST", f"conditions/{prone['id']}/restore/") == prone
    helped = player("POST", f"characters/{cast.vex.id}/help/", {"character": str(cast.zoe.id)}, 201)
    assert helped["name"] == "Help from Vex"


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"name": " "}, "name"),
        ({"modifier": 201}, "modifier"),
        ({"rounds": 0}, "rounds"),
        ({"lasts": "rounds"}, "rounds"),
        ({"lasts": "scene", "rounds": 2}, "rounds"),
        ({"skills": ["Juggling"]}, "skills"),
        ({"secret": True}, "secret"),
    ],
)
def test_a_refusal_names_its_field(d100, body, field):
    path = f"characters/{d100.vex.id}/conditions/"
    assert Caller(d100.gm).refused("POST", path, {"name": "Prone", **body})[0] == field


def test_the_same_name_renews_it_even_at_the_limit(d100):
    for number in range(limits.CONDITIONS):
        give(d100, d100.vex, f"Curse {number}")
    with pytest.raises(ValidationError, match="at most 30 conditions"):
        give(d100, d100.vex, "One more")
    give(d100, d100.vex, "CURSE 3", -5)
    assert len(known_to(d100.gm)) == limits.CONDITIONS
    assert standing(roll(d100.gm, side(d100.vex))) == [("CURSE 3", -5)]


def test_only_the_latest_that_have_ended_are_kept(d100, monkeypatch):
    monkeypatch.setattr(giving, "ENDED_KEPT", 2)
    for modifier in range(5):
        give(d100, d100.vex, "Tired", modifier)
    assert sorted(Condition.objects.values_list("modifier", flat=True)) == [2, 3, 4]


def test_a_new_scene_ends_its_own_and_a_gm_can_bring_them_back(d100):
    session, client = session_start(actor=d100.gm), client_of(d100.gm)
    scene_set(actor=d100.gm, scene="The crpyt")
    scene_modifier_add(actor=d100.gm, name="Darkness", modifier=-20)
    give(d100, d100.vex, "Cursed")
    give(d100, d100.vex, "Scared", lasts="scene")
    give(d100, d100.vex, "Dazed", rounds=1)
    help_give(actor=d100.gm, helper_id=d100.zoe.id, character_id=d100.vex.id)
    everything = known_to(d100.gm)
    scene_set(actor=d100.gm, scene="The crpyt ")
    assert known_to(d100.gm) == everything

    for title in "The cryp", "The crypt":
        scene_set(actor=d100.gm, scene=title)
    assert known_to(d100.gm) == ["Cursed"]
    assert "last scene: Darkness, Scared" in text(client.get(d100.url("table")), "#conditions")
    assert "Darkness" not in client_of(d100.player).get(d100.url("table")).text
    client.post(d100.url("last_scene"), {"restore": "yes"})
    assert known_to(d100.gm) == everything

    session_end(actor=d100.gm, session_id=session.id)
    client.post(d100.url("last_scene"))
    assert text(client.get(d100.url("table")), "#conditions") == "Vex Cursed"


def test_a_player_gives_ends_and_gives_again_without_script(d100):
    client, address = client_of(d100.player), f"{d100.url('conditions')}?character={d100.vex.id}"
    typed = {"name": "Sprained", "modifier": "−10", "lasts": "scene", "skills": ["climb"]}
    assert client.post(address, typed | {"rounds": "left behind"}).status_code == 302
    sprained, sheet = Condition.objects.get(), d100.vex.get_absolute_url()
    assert "Sprained −10 Climb · for the scene" in text(client.get(sheet), ".held")

    client.post(d100.url("condition_end", sprained.id))
    assert (
        "has already ended"
        in client.post(d100.url("condition_end", sprained.id), headers=HTMX).text
    )
    client.post(d100.url("condition_restore", sprained.id))
    assert known_to(d100.player) == ["Sprained"]

    other, address = client_of(d100.other_player), d100.url("conditions")
    again = soup(other.get(address)).select_one("[name=again]")["value"]
    other.post(address, {"character": d100.zoe.id, "again": again, "lasts": "removed"})
    given = d100.zoe.conditions.get()
    assert (given.modifier, given.skills, given.lasts) == (-10, ["climb"], "scene")
    assert other.get(f"{address}?character={d100.vex.id}").status_code == 403


def test_a_refused_form_keeps_what_was_typed(d100):
    answer = client_of(d100.gm).post(d100.url("scene_modifiers"), {"name": "Fog"}, headers=HTMX)
    assert answer.status_code == 400
    assert soup(answer).select_one("[name=name]")["value"] == "Fog"
    assert "other than 0" in text(answer, ".field:has([name=modifier])")


def test_helping_is_told_in_the_log(d100):
    client = client_of(d100.player)
    assert soup(client.get(d100.vex.get_absolute_url())).select(f"[href^='{d100.url('help')}']")
    chosen = {"helper": d100.vex.id, "character": d100.zoe.id}
    assert "Vex helps Zoë." in client.post(d100.url("help"), chosen, headers=HTMX).text
    assert "Vex helps Zoë." in text(client_of(d100.spectator).get(d100.url("table")), "#log")


def test_the_odds_offer_to_leave_each_out_and_the_form_does(d100):
    give(d100, d100.vex, "Tired", -5)
    client, form = client_of(d100.player), {"sides.0.character": d100.vex.id, "test": "climb"}
    (box,) = soup(client.get(d100.url("table_odds", "roll"), form)).select("[name=leave_out]")
    form["leave_out"] = box["value"]
    odds = client.get(d100.url("table_odds", "roll"), form)
    assert "Tired" not in text(odds, ".forecast")
    assert soup(odds).select("[name=leave_out][checked]")
    client.post(d100.url("table_submit", "roll"), form)
    assert d100.vex.sides.get().numbers["target"] == 65


def test_a_prompt_offers_what_the_request_has_not_left_out(d100):
    tired, _ = give(d100, d100.vex, "Tired", -5), give(d100, d100.vex, "Prone", -10)
    sides = replace(side(d100.vex), leave_out=[tired.id])
    request_open(actor=d100.gm, spec=spec(d100.gm, sides))
    client = client_of(d100.player)
    prompt = soup(client.get(d100.url("table"))).select_one(".prompt")
    (box,) = prompt.select("[name=leave_out]")
    client.post(prompt["action"], {"leave_out": box["value"]})
    assert d100.vex.sides.get().numbers["target"] == 65


def test_the_correction_form_leaves_one_out(d100):
    give(d100, d100.vex, "Tired", -5)
    made, client = roll(d100.player, side(d100.vex)), client_of(d100.gm)
    name = "sides.0.without_terms"
    form = soup(client.get(made.get_absolute_url())).select_one(f"form:has([name='{name}'])")
    client.post(form.get("action") or made.get_absolute_url(), form_data(form) | {name: "Tired"})
    assert d100.vex.sides.get().numbers["target"] == 65


def test_more_of_them_take_no_more_queries(d100):
    client = client_of(d100.gm)

    def queries():
        with CaptureQueriesContext(connection) as made:
            client.get(d100.url("table"))
            rolls(d100.gm, side(d100.vex), side(d100.zoe), side(d100.guard), opposed=False)
        return [each["sql"] for each in made if "scenes_condition" in each["sql"]]

    assert not queries()
    for character in d100.vex, d100.zoe, d100.guard:
        give(d100, character, "Tired", -5)
    assert len(queries()) == 2


def test_one_whose_skill_has_gone_counts_in_nothing(d100):
    give(d100, d100.vex, "Muffled", 10, skills=["sneak"])
    trait_remove(actor=d100.gm, key="sneak")
    assert not standing(roll(d100.gm, side(d100.vex)))
    assert "skills that have gone" in client_of(d100.gm).get(d100.url("table")).text


def test_they_go_with_a_deleted_character(d100):
    give(d100, d100.guard, "Asleep")
    character_delete(actor=d100.gm, character_id=d100.guard.id)
    assert not Condition.objects.exists()


def test_they_move_with_the_campaign(d100):
    give(d100, d100.vex, "Tired", -5)
    give(d100, d100.vex, "Tired", -10, rounds=2)
    scene_modifier_add(actor=d100.gm, name="Darkness", modifier=-20)
    gm = imported(account("host"), exported(d100.gm))
    made = roll(gm, side(gm.campaign.characters.get(name="Vex")))
    assert standing(made) == [("Tired", -10), ("Darkness", -20)]
