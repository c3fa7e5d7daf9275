from django.http import Http404, StreamingHttpResponse
from rest_framework import serializers

from accounts.models import Task
from campaigns import limits
from campaigns.access.roles import require_gm, require_importer
from campaigns.actions.notes import pages_share
from campaigns.api.base.keys import KEY_HEADER
from campaigns.api.base.operations import operation
from campaigns.api.base.serializers import Data, Input, Shape
from campaigns.api.base.uploads import BYTES, file_parser, uploaded
from campaigns.api.base.views import MemberView
from campaigns.api.tasks import TaskSerializer, followed, require_no_task_elsewhere
from campaigns.spreadsheets.encodings import CODE_PAGES, WESTERN
from wiki.access.vault import imports
from wiki.actions.vault import vault_import, vault_upload
from wiki.vault.exporting import CONTENT_TYPE
from wiki.vault.importing import preview_of
from wiki.vault.views import vault_response


class VaultRemarkSerializer(Shape):
    code = serializers.CharField(help_text="Such as `same`, `different` or `too_long`.")
    message = serializers.CharField()
    count = serializers.IntegerField()
    files = serializers.ListField(child=serializers.CharField(), help_text="The first few.")


class VaultPreviewSerializer(Shape):
    id = serializers.UUIDField(help_text="Send it as `upload` to start the import.")
    pages = serializers.IntegerField(help_text="How many are new.")
    pictures = serializers.IntegerField()
    problem = serializers.CharField(help_text="Why the import would fail, or nothing.")
    remarks = VaultRemarkSerializer(many=True)


class VaultQuery(Input):
    code_page = serializers.ChoiceField(
        list(CODE_PAGES), default=WESTERN, help_text="For names and notes that are not Unicode."
    )


class VaultStartSerializer(Input):
    upload = serializers.UUIDField()
    copies = serializers.BooleanField(
        default=False, help_text="Bring in the notes whose titles are taken by other texts, too."
    )


class PagesOpenSerializer(Input):
    pages = serializers.ListField(child=serializers.UUIDField(), max_length=limits.PAGES)
    readers = serializers.ListField(
        child=serializers.UUIDField(),
        max_length=limits.MEMBERS,
        required=False,
        help_text="Members’ ids. Without any, the pages are for everyone.",
    )


class PagesOpenedSerializer(Shape):
    opened = serializers.IntegerField()


class VaultDownload(MemberView):
    @operation("vault_download", media_type=CONTENT_TYPE)
    def get(self) -> StreamingHttpResponse:
        """Download what you may read of the wiki, as a zip that opens in Obsidian."""
        return vault_response(self.viewer)


class VaultImport(MemberView):
    parser_classes = [file_parser("a vault")]

    @operation("vault_import_read", answer=TaskSerializer)
    def get(self) -> Task:
        """See how your latest import stands (GM)."""
        require_gm(self.viewer)
        if not (task := imports(self.viewer).first()):
            raise Http404
        return followed(task)

    def hold(self) -> Data:
        require_importer(self.viewer)
        require_no_task_elsewhere(self)
        file = uploaded(self, "the zip")
        key = self.request.headers.get(KEY_HEADER.name, "")
        task = vault_upload(actor=self.viewer, file=file, key=key, **self.query)
        if task.state != Task.State.HELD:  # A late repeat, which gets the first answer again.
            return {"id": task.id, "pages": 0, "pictures": 0, "problem": "", "remarks": []}
        plan = preview_of(self.viewer, task)
        counts = {"pages": len(plan.drafts), "pictures": len(plan.pictures)}
        return {"id": task.id, **counts, "problem": plan.problem, "remarks": plan.remarks}

    @operation(
        "vault_upload",
        query=VaultQuery,
        upload=BYTES,
        prepare=hold,
        answer=VaultPreviewSerializer,
    )
    def put(self) -> Data:
        """Upload a vault, and preview its import (GM).

        The body is the zip itself. It waits for a day, in place of any earlier one.
        """
        return self.body


class VaultImportStart(MemberView):
    @operation("vault_import_start", body=VaultStartSerializer, answer=TaskSerializer, status=202)
    def post(self) -> Task:
        """Import the vault that you uploaded (GM). Its pages are for GMs."""
        task_id, copies = self.body["upload"], self.body["copies"]
        return vault_import(actor=self.viewer, task_id=task_id, copies=copies)


class PagesOpen(MemberView):
    @operation("pages_open", body=PagesOpenSerializer, answer=PagesOpenedSerializer)
    def post(self) -> Data:
        """Open many pages that are for GMs (GM). Any others among them stay as they are."""
        readers = self.body.get("readers", ())
        return {
            "opened": pages_share(actor=self.viewer, note_ids=self.body["pages"], readers=readers)
        }
