from uuid import UUID

from campaigns.access.characters import get_character
from campaigns.access.saved_tests import signature_tests
from campaigns.actions.signatures import signature_set
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, list_of
from campaigns.api.base.views import MemberView
from campaigns.api.saved_tests import SavedTestSerializer
from campaigns.models import SavedTest


class SignatureList(MemberView):
    @operation("characters_list_signatures", answer=list_of(SavedTestSerializer))
    def get(self, character_id: UUID) -> Page:
        """List the saved tests or tricks that a character is known for."""
        return Page.of_all(signature_tests(self.viewer, get_character(self.viewer, character_id)))


class SignatureDetail(MemberView):
    @operation("characters_add_signature", answer=SavedTestSerializer)
    def put(self, character_id: UUID, saved_test_id: UUID) -> SavedTest:
        """Put a saved test on a sheet, and first on that character’s roll form."""
        return signature_set(
            actor=self.viewer, character_id=character_id, saved_test_id=saved_test_id
        )

    @operation("characters_remove_signature")
    def delete(self, character_id: UUID, saved_test_id: UUID) -> None:
        """Take a saved test off a sheet."""
        signature_set(
            actor=self.viewer, character_id=character_id, saved_test_id=saved_test_id, marked=False
        )
