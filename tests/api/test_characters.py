from io import BytesIO

from PIL import Image

from tests.api.calls import Caller


def test_a_player_makes_and_changes_their_own_character(d100):
    player = Caller(d100.player)
    made = player("POST", "characters/", {"name": "Ash", "sheet": {"wits": {"value": 22}}}, 201)
    path = f"characters/{made['id']}/"
    assert made["player"] == str(d100.player.id)
    sheet = player("PATCH", path, {"sheet": {"lore": {"value": 40}}})["sheet"]
    assert [sheet[key]["value"] for key in ("wits", "lore", "grit")] == [22, 40, 15]
    (change,) = player.results(f"{path}changes/")
    assert (change["label"], change["before"], change["after"]) == ("Lore", "0", "40")
    Caller(d100.other_player)("PATCH", path, {"name": "Mine"}, 403)
    assert player("POST", f"{path}retire/")["retired"] is True
    assert player("POST", f"{path}restore/")["retired"] is False
    assert player("POST", f"{path}hand-over/", {"player": None})["player"] is None


def test_luck_is_for_the_player_and_the_gms(two_d10):
    vex = f"characters/{two_d10.vex.id}/"
    assert Caller(two_d10.gm)("POST", f"{vex}grant-luck/")["luck"] == 3
    for member, luck, changes in [
        (two_d10.player, (3, 2), 1),
        (two_d10.other_player, (None, None), 0),
    ]:
        caller = Caller(member)
        seen = caller("GET", vex)
        assert (seen["luck"], seen["luck_max"]) == luck
        assert seen in caller.results("characters/")
        assert len(caller.results(f"{vex}changes/")) == changes


def test_players_learn_an_npcs_name_and_nothing_else(two_d10):
    gm, player = Caller(two_d10.gm), Caller(two_d10.player)
    guard = f"characters/{two_d10.guard.id}/"
    player("GET", guard, status=404)
    assert gm("POST", f"{guard}introduce/")["sheet"]["threat"] == {"value": 2}
    assert gm("POST", f"{guard}copy/", status=201)["name"] == "Gate guard 2"
    hostile = gm("PUT", f"{guard}attitudes/{two_d10.vex.id}/", {"value": "hostile"})
    assert hostile in gm.results(f"{guard}attitudes/")

    seen = player("GET", guard)
    assert {key: value for key, value in seen.items() if value} == {
        "id": str(two_d10.guard.id),
        "name": "Gate guard",
        "is_npc": True,
        "introduced": True,
    }
    assert [each for each in player.results("characters/") if each["is_npc"]] == [seen]
    player("GET", f"{guard}attitudes/", status=403)
    player("GET", f"{guard}changes/", status=404)


def test_a_portrait_goes_up_as_the_body_and_comes_back(d100):
    player, path = Caller(d100.player), f"characters/{d100.vex.id}/portrait/"
    picture = BytesIO()
    Image.new("RGB", (40, 60), "red").save(picture, "PNG")
    player("PUT", path, b"no picture", 400)
    player("PUT", path, b"", 400)
    assert player("PUT", path, picture.getvalue())["has_portrait"] is True
    assert Image.open(BytesIO(player.send("GET", path).content)).format == "WEBP"
    player("DELETE", path, status=204)
    player("GET", path, status=404)


def test_the_gm_edits_the_lists_that_sheets_and_rolls_use(d100):
    gm, vex = Caller(d100.gm), f"characters/{d100.vex.id}/"
    gm("POST", "traits/", {"kind": "skill", "name": "Swim", "uses": ["might", "grit"]}, 201)
    assert gm("PATCH", "traits/swim/", {"name": "Dive"}) in gm.results("traits/")
    assert gm("GET", "rules/")["side_choices"][0]["choices"]["swim"] == "Dive"
    gm("DELETE", "traits/swim/", status=204)
    assert "swim" not in gm("GET", vex)["sheet"]

    gm("POST", "counters/", {"name": "Health"}, 201)
    assert [gm("PATCH", "counters/health/", {"name": "Vigour"})] == gm.results("counters/")
    adjust, blow = f"{vex}adjust-counter/", {"counter": "health", "amount": -3}
    assert gm("POST", adjust, blow)["counters"] == {"health": -3}
    assert gm.refused("POST", adjust, blow | {"amount": -999_999_999})[0] == "amount"
    gm("DELETE", "counters/health/", status=204)
    assert gm.refused("POST", adjust, blow)[0] == "counter"


def test_a_trick_is_saved_changed_pinned_and_removed(two_d10):
    gm, player = Caller(two_d10.gm), Caller(two_d10.player)
    trick = {"name": "Vault", "traits": {"skill": "Athletics"}, "options": {"difficulty": "hard"}}
    player("POST", "saved-tests/", trick, 403)
    made = gm("POST", "saved-tests/", trick, 201)
    path, chart = f"saved-tests/{made['id']}/", {"texts": {"fade": "Over, with a limp."}}
    assert (made["title"], made["traits"]) == ("Athletics (Vault)", {"skill": "athletics"})
    assert gm("PATCH", path, {"chart": chart}) == player("GET", path) == made | {"chart": chart}
    assert player("PUT", f"{path}pin/") == player.results("saved-tests/")[0]
    assert player("DELETE", f"{path}pin/")["pinned"] is False
    gm("DELETE", path, status=204)
    player("GET", path, status=404)
