from rest_framework import exceptions, serializers

from accounts.turns import slow_work
from campaigns.access.roles import require_gm
from campaigns.access.rulebooks import get_rulebook, rulebook_versions, why_no_rulebook
from campaigns.actions.rulebooks import Saved, check_not_stale, rulebook_save
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, PageQuery, list_of
from campaigns.api.base.serializers import Data, Input, Moment, Shape
from campaigns.api.base.views import MemberView
from campaigns.models import RulebookVersion
from campaigns.rulebooks.changes import changes_between
from campaigns.rulebooks.reading import book_in, checked_rulebook
from campaigns.rulebooks.wording import at_most


class RulebookSerializer(Shape):
    id = serializers.UUIDField(help_text="Of this version.")
    version = serializers.IntegerField(source="number")
    text = serializers.CharField(help_text="The TOML file.")
    author = serializers.CharField(source="author.name")
    created_at = Moment()


class SavedRulebookSerializer(Shape):
    id = serializers.UUIDField(source="rulebook.id", help_text="Of this version.")
    version = serializers.IntegerField(source="rulebook.number")
    text = serializers.CharField(source="rulebook.text")
    author = serializers.CharField(source="rulebook.author.name")
    created_at = Moment(source="rulebook.created_at")
    notices = serializers.ListField(
        child=serializers.CharField(),
        help_text="What it did to the lists, and the sheets, saved tests and open requests that "
        "no longer fit.",
    )


class RulebookPreviewSerializer(Shape):
    changes = serializers.ListField(
        child=serializers.CharField(), help_text="From the version in play, in words."
    )


class RulebookDraftSerializer(Input):
    text = serializers.CharField(trim_whitespace=False, help_text="The whole file, up to 64 KB.")


class RulebookEditSerializer(RulebookDraftSerializer):
    version = serializers.IntegerField(
        help_text="The version that you read. If there is a newer one, the answer is a 409."
    )


class RulebookView(MemberView):
    def admit(self) -> None:
        super().admit()
        if self.viewer.campaign.rulebook_id is None:
            raise exceptions.NotFound(why_no_rulebook(self.viewer.campaign), "no_rulebook")


class CampaignRulebook(RulebookView):
    @operation("rulebook_read", answer=RulebookSerializer)
    def get(self) -> RulebookVersion:
        """Read the rulebook that is in play.

        In a campaign with a built-in system this is a 404 with the code `no_rulebook`.
        """
        return get_rulebook(self.viewer)

    @operation("rulebook_save", body=RulebookEditSerializer, answer=SavedRulebookSerializer)
    def put(self) -> Saved:
        """Save the rulebook as a new version, as a GM.

        An unchanged text adds none. Each mistake is an error of its own on `text`, with the code
        `mistake` and a message that starts with its line.
        """
        saved = rulebook_save(actor=self.viewer, **self.body)
        if not saved.is_new:  # The editor lets that pass, but a program is promised its 409.
            check_not_stale(saved.rulebook, self.body["version"])
        return saved


class RulebookPreview(RulebookView):
    only_reads = True

    @operation("rulebook_preview", body=RulebookDraftSerializer, answer=RulebookPreviewSerializer)
    def post(self) -> Data:
        """Check a text for mistakes, and see what saving it would change (GM)."""
        require_gm(self.viewer)
        in_play = get_rulebook(self.viewer).text
        with slow_work():
            _, book = checked_rulebook(self.body["text"])
            return {"changes": at_most(changes_between(book_in(in_play), book))}


class VersionList(RulebookView):
    @operation("rulebook_versions", query=PageQuery, answer=list_of(RulebookSerializer))
    def get(self) -> Page:
        """List the rulebook's versions, newest first."""
        return self.page(rulebook_versions(self.viewer))
