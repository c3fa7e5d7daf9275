import pytest
from django.core.exceptions import ValidationError

from campaigns.actions.characters import character_update
from campaigns.actions.lists import trait_create, trait_remove, trait_update
from campaigns.actions.saved_tests import saved_test_create
from tests.support.cast import client_of
from tests.support.html import text


def test_only_gms_edit_the_lists(cast):
    assert "Persuade" in text(client_of(cast.gm).get(cast.url("campaign_lists")))
    assert client_of(cast.player).get(cast.url("campaign_lists")).status_code == 403


def test_renaming_keeps_every_value(d100):
    client = client_of(d100.gm)
    client.post(
        d100.url("trait_edit", "climb"), {"name": "Scale", "uses0": "might", "uses1": "might"}
    )
    assert "Scale 70 Might 20 + Might 20 + Scale 30" in text(
        client.get(d100.vex.get_absolute_url())
    )


def test_a_new_skill_is_on_every_sheet(two_d10):
    client, url = client_of(two_d10.gm), two_d10.url("trait_create", "skill")
    client.post(url, {"name": "Dance", "uses0": "agility"})
    assert "Dance 5 Agility 5 + Dance 0" in text(client.get(two_d10.zoe.get_absolute_url()))
    again = client.post(url, {"name": "DANCE", "uses0": "agility"})
    assert "already has" in text(again, "#id_skill_name_error")


def test_keys_are_unique_slugs_that_never_change(d100):
    assert trait_update(actor=d100.gm, key="might", name="Brawn").key == "might"
    names = ["Might", "Sang-froid. Élan", "力", "心"]
    keys = [trait_create(actor=d100.gm, kind="attribute", name=name).key for name in names]
    assert keys == ["might-2", "sang-froid-elan", "attribute", "attribute-2"]


@pytest.mark.parametrize("uses", [[], ["might"], ["might", "climb"], ["might", "gone"]])
def test_a_skill_names_what_it_is_rolled_with(d100, uses):
    with pytest.raises(ValidationError, match="usually rolled with"):
        trait_create(actor=d100.gm, kind="skill", name="Swim", uses=uses)


def test_removing_clears_values_and_habits(d100):
    trait_create(actor=d100.gm, kind="attribute", name="Nerve")
    character_update(actor=d100.gm, character_id=d100.vex.id, values={"nerve": {"value": 50}})
    kept = {"lore": {"first": "wits", "second": "grit"}}
    d100.vex.habits = kept | {"fight": {"first": "nerve", "second": "grit"}, "climb": {}}
    d100.vex.save(update_fields=["habits"])
    for key in ("nerve", "climb"):
        client_of(d100.gm).post(d100.url("trait_remove", key))
    vex = character_update(actor=d100.gm, character_id=d100.vex.id, name="Vex")
    assert vex.habits == kept
    assert not vex.values.keys() & {"nerve", "climb"}


@pytest.mark.parametrize(
    ("key", "reason"),
    [
        ("strength", "Athletics, Brawl, Melee"),
        ("brawl", "Brawl (Grapple)"),
        ("wits", "Hacking (Con)"),
    ],
)
def test_a_trait_in_use_stays_and_the_reason_is_given(two_d10, key, reason):
    gm = two_d10.gm
    saved_test_create(actor=gm, name="Con", picks={"skill": "hacking"}, options={"trait": "wits"})
    page = client_of(gm).post(two_d10.url("trait_remove", key), follow=True)
    assert f"is used by {reason}." in text(page, ".notice")


def test_the_last_attribute_stays(d100):
    *others, last = d100.campaign.traits.of("attribute")
    for trait in [*d100.campaign.traits.of("skill"), *others]:
        trait_remove(actor=d100.gm, key=trait.key)
    with pytest.raises(ValidationError, match="at least one attribute"):
        trait_remove(actor=d100.gm, key=last.key)


def test_what_the_rules_rely_on_cannot_be_edited(two_d10):
    assert client_of(two_d10.gm).post(two_d10.url("trait_remove", "threat")).status_code == 404


def test_a_counter_keeps_its_value_when_renamed_and_loses_it_when_removed(d100):
    client, sheet = client_of(d100.gm), d100.vex.get_absolute_url()
    client.post(d100.url("counter_create"), {"name": "Coin"})
    character_update(actor=d100.gm, character_id=d100.vex.id, counters={"coin": 40})
    client.post(d100.url("counter_edit", "coin"), {"name": "Gold"})
    assert text(client.get(sheet), ".counter") == "Gold 40"
    client.post(d100.url("counter_remove", "coin"))
    client.post(d100.url("counter_create"), {"name": "Coin"})
    assert text(client.get(sheet), ".counter") == "Coin 0"
