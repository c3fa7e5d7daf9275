"""The seeded campaigns' members, by the campaign's name."""

from campaigns.models import Member, Role


def gm_of(campaign: str) -> Member:
    return Member.objects.get(campaign__name=campaign, role=Role.GM)


def players_of(campaign: str) -> list[Member]:
    return list(Member.objects.filter(campaign__name=campaign, role=Role.PLAYER).order_by("name"))


def player_of(campaign: str) -> Member:
    return players_of(campaign)[0]
