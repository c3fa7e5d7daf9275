"""Bodies that get past the serializers, for tests that call every route."""

from datetime import timedelta

from django.utils import timezone

from campaigns.systems import SYSTEMS
from tests.support.rolling import OPTIONS, SKILL


def sample_bodies(system, ids):
    """By operation. `ids` are those of a path, such as `roll_id`."""
    traits = {"skill": SKILL[system]}
    vex = {"character": ids["character_id"], "traits": traits}
    test = {"sides": [vex], **OPTIONS.get(system, {})}
    contest = {"sides": [vex, {"name": "Rat"}], "opposed": True}
    return {
        "campaigns_create": {"name": "Another", "system": system},
        "characters_create": {"name": "Ash"},
        "formulas_save": {"name": "Sword", "notation": "1d8+3"},
        "characters_give_money": {"counter": "a", "amount": 1, "to": None},
        "items_add": {"name": "Rope"},
        "items_adjust": {"amount": 1},
        "items_move": {"to": None},
        "stash_add_item": {"name": "Rope"},
        "stash_adjust_money": {"counter": "a", "amount": 1},
        "stash_give_money": {"counter": "a", "amount": 1, "to": ids["character_id"]},
        "odds_free": {"notation": "2d20"},
        "odds_list": contest,
        "showings_update": {"is_on_display": False},
        "posts_create": {"text": "Hello"},
        "requests_answer": {},
        "requests_create": contest,
        "rolls_add_note": {"text": "Phew"},
        "rolls_apply_amount": {"character": ids["character_id"], "counter": "a", "subtract": True},
        "rolls_apply_price": {"counter": "a"},
        "rolls_apply_to": {"characters": [ids["character_id"]], "counter": "a"},
        "rolls_correct": {"sides": [{"modifiers": [{"label": "Rope", "value": 0}]}]},
        "rolls_create": test,
        "rolls_create_free": {"notation": "2d20"},
        "rolls_create_group": contest,
        "rolls_give_gift": {"text": "A pear"},
        "rolls_move": {"rolls": [ids["roll_id"]], "session": None},
        "rolls_rule": {"outcome": "fade" if system == "2d10" else "tie"},
        "rolls_set_audience": {"audience": "everyone"},
        "rolls_spend_luck": {"use": "bonus" if system in SYSTEMS else "reroll"},
        "rolls_undo_effect": {"number": 1},
        "saved_tests_create": {"name": "Try again", "traits": traits},
        "threads_create": {"text": "Alarm"},
        "sessions_plan": {"planned_for": (timezone.now() + timedelta(days=1)).isoformat()},
        "tables_create": {"name": "Weather", "text": "Rain\nSun"},
    }
