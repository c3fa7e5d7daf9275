"""The statistics in every scope, and what a Discord channel would be sent."""

from functools import partial

from bridges.discord.outbox import next_post
from bridges.models import DiscordWebhook
from tests.secrecy.evening import GAMES
from tests.support.rolling import SKILL


def places(view):
    cast, system = view.cast, view.cast.campaign.system
    scopes = {
        "campaign": {},
        "session": {"session": view.session.id},
        "Vex": {"character": cast.vex.id},
        "the guard": {"character": cast.guard.id},
        **{skill: {"skill": skill} for skill in (SKILL[system], GAMES[system].npc_skill[0])},
    }
    for page in ("statistics", "fairness"):
        for name, query in scopes.items():
            yield f"{page} of {name}", partial(view.client.get, cast.url(page), query)
    for name, query in _bars(view):
        yield f"the bar of {name}", partial(view.client.get, cast.url("history"), query)
    address = cast.url("character_statistics", cast.guard.id)
    yield "the guard's address", partial(view.client.get, address)
    yield "Discord", partial(_next_post, cast.campaign)


def _bars(view):
    """The history's filters whose values its form cannot list."""
    for name in "Assassin", view.cast.guard.name:
        yield name, {"contender": view.cast.vex.id, "rival": f"name:{name}"}
    for face in GAMES[view.cast.campaign.system].faces:
        yield face, {"face": face}


def _next_post(campaign):
    # Never saved, so no job can send it.
    post = next_post(DiscordWebhook(campaign=campaign, cursor=0, site_url="http://rolls.test"))
    return "\n".join(card.text for card in post.cards).encode()
