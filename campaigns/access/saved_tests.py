from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from campaigns.models import Character, Member, Pin, SavedTest, Signature


def saved_tests(viewer: Member) -> QuerySet[SavedTest]:
    """The campaign's saved tests, with the viewer's own `pinned` ones first."""
    pins = Pin.objects.filter(member=viewer, saved_test=OuterRef("id"))
    return (
        viewer.campaign.saved_tests.filter(retired_at=None)
        .annotate(pinned=Exists(pins))  # type: ignore[no-redef]  # The model only names its type.
        .order_by("-pinned", "name", "id")
    )


def require_tests(viewer: Member) -> None:
    """A game of plain dice has no pages about saved tests."""
    if not viewer.campaign.rules.has_tests:
        raise Http404


def get_saved_test(viewer: Member, saved_test_id: UUID) -> SavedTest:
    return get_object_or_404(saved_tests(viewer), id=saved_test_id)


def signature_tests(viewer: Member, character: Character) -> QuerySet[SavedTest]:
    """Those on a sheet that the viewer may read."""
    return saved_tests(viewer).filter(signatures__character=character).order_by("name", "id")


def own_signatures(viewer: Member) -> QuerySet[Signature]:
    """Those of the characters that the viewer rolls for."""
    signatures = Signature.objects.filter(saved_test__campaign=viewer.campaign_id)
    return signatures if viewer.is_gm else signatures.filter(character__player=viewer)
