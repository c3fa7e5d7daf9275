from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from campaigns.models import Character, Member, Pin, SavedTest


def saved_tests(viewer: Member) -> QuerySet[SavedTest]:
    """The campaign's saved tests, with the viewer's own `pinned` ones first."""
    return pinned_first(viewer, viewer.campaign.saved_tests.filter(retired_at=None))


def pinned_first(viewer: Member, tests: QuerySet[SavedTest]) -> QuerySet[SavedTest]:
    pins = Pin.objects.filter(member=viewer, saved_test=OuterRef("id"))
    # The model only names the type of `pinned`.
    marked = tests.annotate(pinned=Exists(pins))  # type: ignore[no-redef]
    return marked.order_by("-pinned", "name", "id")


def require_tests(viewer: Member) -> None:
    """A game of plain dice has no pages about saved tests."""
    if not viewer.campaign.rules.has_tests:
        raise Http404


def get_saved_test(viewer: Member, saved_test_id: UUID) -> SavedTest:
    return get_object_or_404(saved_tests(viewer), id=saved_test_id)


def signature_tests(viewer: Member, character: Character) -> QuerySet[SavedTest]:
    """Those on a sheet that the viewer may read."""
    return saved_tests(viewer).filter(signatures__character=character).order_by("name", "id")
