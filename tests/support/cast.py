"""The people at the table in most tests."""

from dataclasses import dataclass
from io import BytesIO

from django.core.files.base import ContentFile
from django.test import Client
from django.urls import reverse
from PIL import Image

from accounts.models import User
from campaigns.actions.campaigns import campaign_create
from campaigns.actions.tokens import token_create
from campaigns.models import Campaign, Character, Member, Role

PASSWORD = "correct horse battery"

SHEETS = {
    "d100": {
        "vex": {"might": {"value": 20}, "grit": {"value": 15}, "climb": {"value": 30}},
        "zoe": {"agility": {"value": 25}, "wits": {"value": 20}, "sneak": {"value": 40}},
        "guard": {"senses": {"value": 18}, "wits": {"value": 12}, "notice": {"value": 10}},
    },
    "2d10": {
        "vex": {"strength": {"value": 2}, "brawl": {"value": 2}, "persuade": {"value": 1}},
        "zoe": {"agility": {"value": 5}, "stealth": {"value": 2, "gear": 1, "favored": True}},
        "guard": {"threat": {"value": 2}, "wits": {"value": "hard"}},
    },
}


@dataclass
class Cast:
    """`player` plays Vex and `other_player` plays Zoë. The guard is an NPC not yet introduced."""

    campaign: Campaign
    gm: Member
    player: Member
    other_player: Member
    spectator: Member
    vex: Character
    zoe: Character
    guard: Character

    def url(self, name, *args):
        return reverse(name, args=[self.campaign.id, *args])


def account(username):
    user, created = User.objects.get_or_create(username=username)
    if created:
        user.set_password(PASSWORD)
        user.save()
    return user


def join(campaign, username, role):
    return campaign.members.create(user=account(username), name=username, role=role)


def make_cast(system, name="The Long Dark", rulebook=""):
    gm = campaign_create(user=account("gm"), name=name, system=system, rulebook=rulebook)
    campaign, sheets = gm.campaign, SHEETS.get(system, {})
    player = join(campaign, "player", Role.PLAYER)
    other_player = join(campaign, "other", Role.PLAYER)

    def character(name, key, **fields):
        return campaign.characters.create(name=name, values=sheets.get(key, {}), **fields)

    return Cast(
        campaign,
        gm,
        player,
        other_player,
        join(campaign, "spectator", Role.SPECTATOR),
        vex=character("Vex", "vex", player=player, luck=2, luck_max=2),
        zoe=character("Zoë", "zoe", player=other_player),
        guard=character("Gate guard", "guard", is_npc=True),
    )


def client_of(who):
    """A test client signed in as a member or a user."""
    client = Client()
    client.force_login(who.user if isinstance(who, Member) else who)
    return client


def picture():
    png = BytesIO()
    Image.new("RGB", (8, 8), "teal").save(png, "PNG")
    return ContentFile(png.getvalue(), name="vex.png")


def token_of(who, **limits):
    return token_create(user=who.user if isinstance(who, Member) else who, name="Bot", **limits)[1]
