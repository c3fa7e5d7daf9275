"""`/test`."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.actions.saved_tests import saved_test_create, saved_test_pin, saved_test_retire
from engine.rulebooks.games import GAMES
from rolls.models import Request, Roll
from tests.discord.interactions import in_discord
from tests.scenes.fights.support import newcomer, start
from tests.support.cast import client_of, make_cast
from tests.support.rolling import SKILL, drawing


def latest():
    return Roll.objects.latest("created_at")


def terms():
    return [(term["label"], term["value"]) for term in latest().sides.get().terms]


def test_a_skill_is_rolled_as_the_untouched_form_rolls_it(any_game):
    skill = SKILL[any_game.campaign.system]
    form = client_of(any_game.player).get(any_game.url("table")).context_data["form"]
    untouched = {field.name: field.value() for field in form if field.value()} | {"test": skill}
    client_of(any_game.player).post(any_game.url("table_submit", "roll"), untouched)
    on_the_site, its_terms = latest(), terms()

    reply = in_discord(any_game.player).run("test", skill=skill.upper())

    assert not reply.private
    assert reply.again().text == reply.text
    assert Roll.objects.count() == 2
    assert (latest().setup, latest().options) == (on_the_site.setup, on_the_site.options)
    assert terms() == its_terms


@pytest.mark.parametrize("game", ["d100", "2d10", *(key for key in GAMES if key != "dice")])
def test_what_is_suggested_can_be_rolled_by_its_value_or_its_text(db, game):
    player = in_discord(make_cast(game).player)
    skills = [*player.suggestions("test", "skill").items()]
    shown, skill = next(each for each in skills if "trick" not in each[0])
    tries = [{"skill": shown}, {"skill": skill}, {"skill": skills[-1][1]}]
    for option in "difficulty", "choices":
        values = [*player.suggestions("test", option, skill=skill).values()]
        tries += [{"skill": skill, option: value} for value in values[:1]]

    for options in tries:
        reply = player.run("test", **options)
        assert not reply.private, reply.text
    assert Roll.objects.count() == len(tries)


def test_suggestions_start_with_pins_and_the_best_skills(d100):
    saved = saved_test_create(actor=d100.gm, name="Pick a lock", picks={"skill": "sneak"})
    player = in_discord(d100.player)

    assert next(iter(player.suggestions("test", "skill"))) == "Climb · 65"
    saved_test_pin(actor=d100.player, saved_test_id=saved.id)
    assert list(player.suggestions("test", "skill"))[:2] == [
        "Pick a lock · saved test",
        "Climb · 65",
    ]
    assert list(player.suggestions("test", "skill", skill="LOCK")) == ["Pick a lock · saved test"]


def test_d100_takes_attributes_and_a_difficulty_as_a_modifier(d100):
    player = in_discord(d100.player)

    player.run("test", skill="might")
    assert terms() == [("Might", 20), ("Might", 20)]
    player.run("test", skill="might", choices="second: grit")
    assert terms() == [("Might", 20), ("Grit", 15)]
    player.run("test", skill="cli", difficulty="-20", modifier=5, choices="pass or fail")
    assert terms()[2:] == [("Climb", 30), ("Difficulty", -20), ("", 5)]
    assert latest().setup == {"reading": "pass_or_fail"}
    assert "+20, +10" in player.run("test", skill="climb", difficulty="20").text


def test_2d10_takes_a_difficulty_an_ability_and_a_trick(two_d10):
    player = in_discord(two_d10.player)

    with drawing(4, 6):
        reply = player.run("test", skill="brawl", difficulty="hard", choices="Agility, shift: -1")
    assert "Against Moderate (Hard, shift −1)" in reply.text
    assert [label for label, _ in terms()] == ["Agility", "Brawl"]
    player.run("test", skill="Strength")
    assert terms() == [("Strength", 2)]
    player.run("test", skill="haggle", price=100, deal="selling")
    assert (latest().trick, latest().price, latest().selling) == ("Persuade (Haggle)", 100, True)


def test_a_rulebook_takes_its_other_tests_and_remembers_the_usual_ability(db):
    player = in_discord(make_cast("d20").player)

    player.run("test", skill="athletics (attack)", difficulty="17", choices="strength, advantage")
    assert latest().setup == {"test": "attack", "difficulty": 17}
    assert len(latest().sides.get().dice) == 2
    player.run("test", skill="athletics")
    assert latest().setup == {"test": "check", "difficulty": 10}
    assert [label for label, _ in terms()] == ["Strength", "Athletics"]
    player.run("test", skill="athletics", choices="no ability")
    assert [label for label, _ in terms()] == ["Athletics"]


def test_choices_are_completed_one_after_another(db):
    player = in_discord(make_cast("d20").player)

    def suggested(option, typed):
        return list(player.suggestions("test", option, skill="athletics", **{option: typed}))

    assert suggested("choices", "adv")[0] == "Edge: Advantage"
    assert suggested("choices", "advantage, str") == ["advantage, Ability: Strength"]
    assert suggested("choices", "nonsense, str") == []
    assert suggested("difficulty", "3") == ["3"]
    assert player.suggestions("test", "difficulty") == {}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"skill": "Stelth"}, "no skill or trick called “Stelth”. Did you mean Stealth?"),
        ({"skill": "pe"}, "could be"),
        ({"skill": "brawl", "difficulty": "15"}, "Choose from: Easy, Moderate"),
        ({"skill": "brawl", "difficulty": "hard", "choices": "easy"}, "given twice"),
        ({"skill": "brawl", "difficulty": "hard", "choices": "trait: wits"}, "takes the place"),
        ({"skill": "brawl", "difficulty": "hard", "opponent": "Zoë"}, "A contest has no"),
        ({"skill": "brawl", "choices": "loudly"}, "a colon and its value"),
        ({"skill": "brawl", "choices": "shift:"}, "Give Shift the DL a value."),
        ({"skill": "brawl", "choices": "skill: melee"}, "no choice in this test called “skill”"),
        ({"skill": "brawl", "choices": "hard," * 1000}, "too many choices"),
        ({"skill": "brawl", "modifier": 201}, "within ±200"),
        ({"skill": "2d6+3"}, "Give them to /roll."),
        ({"skill": "haggle", "deal": "selling"}, "A deal needs a price."),
        ({"skill": "brawl", "price": 5}, "does not scale a price"),
        ({"skill": "brawl", "character": "Zoë"}, "no character of yours"),
        ({"skill": "brawl", "ask": True}, "Only a GM can ask"),
        ({"skill": "grapple"}, "needs an opponent"),
        ({"skill": "*" * 6000}, "There is no skill"),
    ],
)
def test_what_would_be_a_guess_or_count_for_nothing_is_refused(two_d10, options, cause):
    reply = in_discord(two_d10.player).run("test", **options)

    assert reply.private
    assert cause in reply.text
    assert not Roll.objects.exists()
    assert not Request.objects.exists()


def test_a_saved_test_keeps_what_it_sets_and_leaves_the_rest_open(db):
    cast, options = make_cast("d20"), {"test": "attack", "difficulty": "19"}
    saved = saved_test_create(actor=cast.gm, name="Long shot", picks={}, options=options)
    player = in_discord(cast.player)

    assert "sets its own" in player.run("test", skill="long shot", difficulty="5").text
    player.run("test", skill="long shot", choices="skill: athletics")
    assert latest().setup == {"test": "attack", "difficulty": 19}
    assert [label for label, _ in terms()] == ["Athletics"]
    saved_test_retire(actor=cast.gm, saved_test_id=saved.id)
    assert "There is no skill or saved test" in player.run("test", skill=str(saved.id)).text


def test_suggestions_take_the_same_queries_in_a_large_campaign(d100, django_assert_num_queries):
    gm = in_discord(d100.gm)
    with CaptureQueriesContext(connection) as at_first:
        gm.suggestions("test", "skill", character="Vex")
    count = len(at_first)
    for n in range(30):
        d100.campaign.characters.create(name=f"Rat {n}", is_npc=True)
        d100.campaign.saved_tests.create(name=f"Bite {n}", picks={"skill": "fight"})

    with django_assert_num_queries(count):
        assert len(gm.suggestions("test", "skill", character="Vex")) == 25


def test_who_rolls_is_never_guessed(d100):
    moth = d100.campaign.characters.create(name="Moth", player=d100.player)
    player = in_discord(d100.player)

    assert "Say who rolls, with the character option: Moth, Vex." in (
        player.run("test", skill="climb").text
    )
    assert "Spectators" in in_discord(d100.spectator).run("test", skill="climb").text
    start(d100, newcomer(moth, 9), newcomer(d100.vex, 5))
    assert "**Moth**" in player.run("test", skill="climb").text
    assert "Say who rolls" in in_discord(d100.gm).run("test", skill="climb").text


def test_namesakes_are_told_apart(d100):
    twin = d100.campaign.characters.create(name="Vex", player=d100.player)
    player = in_discord(d100.player)

    assert "could be Vex (1 of 2), Vex (2 of 2)" in (
        player.run("test", skill="climb", character="vex").text
    )
    player.run("test", skill="climb", character="Vex (2 of 2)")
    assert latest().sides.get().character == twin


@pytest.mark.parametrize(
    "options", [{"skill": "grapple", "target": "zoe"}, {"skill": "brawl", "opponent": "zoe"}]
)
def test_a_contest_with_anothers_character_opens_a_request_and_says_so(two_d10, options):
    reply = in_discord(two_d10.player).run("test", **options)

    assert not reply.private
    assert "Nothing is rolled until" in reply.text
    assert "Waiting for Zoë" in reply.text
    assert reply.again().text == reply.text
    assert (Request.objects.count(), Roll.objects.count()) == (1, 0)


def test_a_gm_rolls_both_sides_or_asks(two_d10):
    gm = in_discord(two_d10.gm)

    assert "Vex vs Zoë" in gm.run("test", skill="brawl", character="Vex", opponent="Zoë").text
    assert "Waiting for Vex" in gm.run("test", skill="brawl", character="Vex", ask=True).text
    assert (Request.objects.count(), Roll.objects.count()) == (1, 1)


def test_a_game_of_plain_dice_points_to_roll(db):
    player = in_discord(make_cast("dice").player)

    assert player.suggestions("test", "skill") == {}
    assert "Use /roll" in player.run("test", skill="climb").text


def test_a_stale_suggestion_is_not_taken_for_dice(d100):
    answer = in_discord(d100.player).run("test", skill="1c75baa0-d459-43de-b05d-5635486accee")
    assert "There is no skill" in answer.text
