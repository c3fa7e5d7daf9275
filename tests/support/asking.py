"""Short ways to ask for a roll, and to answer, through the real actions."""

from rolls.actions.requests import request_answer, request_open
from rolls.specs import Answer
from tests.support.rolling import spec


def ask(actor, *sides, **fields):
    return request_open(actor=actor, spec=spec(actor, *sides, **fields))


def answer(actor, request, position=0, **parts):
    side_id = request.side_list[position].id
    return request_answer(
        actor=actor, request_id=request.id, side_id=side_id, answer=Answer(**parts)
    )
