"""Polls for a date, and attendance."""

from datetime import timedelta
from functools import partial

from django.utils import timezone

from campaigns.actions.polls import poll_answer, poll_choose, poll_create


def make_poll(cast, text):
    soon = timezone.now() + timedelta(days=9)
    poll = poll_create(actor=cast.gm, title=text, dates=[soon, soon.date()])
    answers = dict.fromkeys(poll.options.values_list("id", flat=True), "yes")
    poll_answer(actor=cast.player, poll_id=poll.id, answers=answers)
    return poll


def of_polls(world):
    from tests.security.recipes import Recipe

    gm, poll = world.cast.gm, world.arguments["poll_id"]
    option = str(gm.campaign.polls.get(id=poll).options.get(day=None).id)
    day = str(timezone.localdate() + timedelta(days=20))
    chosen = Recipe(prepare=partial(poll_choose, actor=gm, poll_id=poll))
    live = {"session_id": world.others["session_id"][0]}
    return {
        "POST poll_create": Recipe({"days": day}),
        "POST poll": Recipe({f"answer-{option}": "no", "shown": ""}),
        "POST poll_edit": Recipe({"days": day, "hour": "19:00"}),
        "POST poll_choose": Recipe({"option": option}),
        "POST poll_reopen": chosen,
        "POST api:polls": Recipe({"dates": [day]}),
        "PATCH api:poll": Recipe({"add": [day]}),
        "POST api:poll_answers": Recipe({"answers": [{"option": option, "can_come": "no"}]}),
        "POST api:poll_reopen": chosen,
        "PUT api:attendance": Recipe({"members": [str(gm.id)]}, live),
    }
