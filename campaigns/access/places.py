"""Whose a place in a campaign is, or was, and what a newcomer could take up."""

import unicodedata
from itertools import count
from uuid import UUID

from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet
from django.shortcuts import get_object_or_404
from django.utils.text import Truncator

from accounts.models import User
from campaigns import limits
from campaigns.access.characters import party
from campaigns.access.members import current_members, memberships
from campaigns.models import Campaign, Character, Member, Role

# One who can sign in, being neither unclaimed nor disabled.
ACTIVE_GM = Q(role=Role.GM, left_at=None, user__is_active=True)


def get_member_or_former(viewer: Member, member_id: UUID) -> Member:
    return get_object_or_404(viewer.campaign.members, id=member_id)


def own_place(user: User, campaign: Campaign) -> Member | None:
    """The one that they have, or had before they left."""
    return campaign.members.filter(user=user).first()


def unclaimed_places(viewer: Member) -> QuerySet[Member]:
    """The members without an account, as an import leaves them."""
    return current_members(viewer).filter(user=None)


def members_with_accounts(viewer: Member) -> QuerySet[Member]:
    return current_members(viewer).exclude(user=None).select_related("user")


def with_characters(members: QuerySet[Member], viewer: Member) -> QuerySet[Member]:
    """Each gets `played`, their characters in the party."""
    return members.prefetch_related(Prefetch("characters", party(viewer), "played"))


def unplayed_characters(viewer: Member) -> QuerySet[Character]:
    """Those of an unclaimed place are not among them: they go with it, on a GM's say."""
    return party(viewer).filter(player=None)


def needs_a_character(viewer: Member) -> bool:
    return viewer.role == Role.PLAYER and not party(viewer).filter(player=viewer).exists()


def higher_role(*members: Member) -> str:
    return min((member.role for member in members), key=Role.values.index)


def active_gms(campaign: Campaign) -> QuerySet[Member]:
    return campaign.members.filter(ACTIVE_GM)


def places_as_only_gm(user: User) -> QuerySet[Member]:
    others = Member.objects.filter(ACTIVE_GM, campaign=OuterRef("campaign")).exclude(user=user)
    return memberships(user).filter(~Exists(others), role=Role.GM)


def name_is_taken(campaign: Campaign, name: str, user: User) -> bool:
    """By someone else who has an account. An unclaimed place may well be the user's own."""
    return _as_seen(name) in _names_of_others(campaign, user)


def free_name(campaign: Campaign, user: User) -> str:
    """The user's name, with a number if another member here already goes by it."""
    taken = _names_of_others(campaign, user)
    stem = Truncator(str(user)).chars(limits.NAME_LENGTH - len(f" ({limits.MEMBERS})"))
    names = (f"{stem} ({number})" if number > 1 else str(user) for number in count(1))
    return next(name for name in names if _as_seen(name) not in taken)


def _names_of_others(campaign: Campaign, user: User) -> set[str]:
    others = campaign.members.filter(left_at=None, user__isnull=False).exclude(user=user)
    return {_as_seen(name) for name in others.values_list("name", flat=True)}


def _as_seen(name: str) -> str:
    """Without case, spacing and invisible characters, none of which tells two people apart."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c for c in plain if unicodedata.category(c) not in ("Cf", "Zs"))
