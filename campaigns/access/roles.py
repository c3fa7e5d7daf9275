"""Refusals that rest on the viewer's role alone."""

from django.core.exceptions import PermissionDenied

from campaigns.models import Member, Role


def require_gm(viewer: Member) -> None:
    if not viewer.is_gm:
        raise PermissionDenied("Only a GM can do that.")


def require_importer(viewer: Member) -> None:
    """For long work, which takes the campaign's lock only at its end."""
    require_gm(viewer)
    if not viewer.can_run:
        raise PermissionDenied("This campaign is archived, so it is read-only.")


def require_player_or_gm(viewer: Member) -> None:
    if viewer.role == Role.SPECTATOR:
        raise PermissionDenied("Spectators can only watch.")
