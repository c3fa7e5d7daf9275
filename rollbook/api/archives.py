"""A whole campaign as one file. `campaigns/{id}/archive/` is another thing: putting it away."""

from django.http import StreamingHttpResponse

from accounts.models import Task
from campaigns.access.roles import require_gm
from campaigns.api.base.keys import KEY_HEADER
from campaigns.api.base.operations import operation
from campaigns.api.base.serializers import Data
from campaigns.api.base.uploads import BYTES, file_parser, uploaded
from campaigns.api.base.views import AccountView, MemberView
from campaigns.api.tasks import TaskSerializer
from rollbook.archive.importing import import_start
from rollbook.archive.views import archive_response


class ArchiveDownload(MemberView):
    @operation("archives_download", media_type=BYTES)
    def get(self) -> StreamingHttpResponse:
        """Download the whole campaign, with its secrets, as an archive (GM).

        It is sent while it is being written, so it has no `Content-Length`.
        """
        require_gm(self.viewer)
        return archive_response(self.viewer)


class ArchiveImport(AccountView):
    parser_classes = [file_parser("an archive")]

    def start(self) -> Data:
        key = self.request.headers.get(KEY_HEADER.name, "")
        file = uploaded(self, "the archive")
        return {"task": import_start(user=self.token.user, file=file, key=key)}

    @operation("archives_import", upload=BYTES, prepare=start, answer=TaskSerializer, status=202)
    def post(self) -> Task:
        """Import an archive as a new campaign, with you as its GM.

        The body is the file itself, of at most 2 GB when unpacked, and it counts against your
        quota. Follow the task: once it is done, its `made` is the campaign’s id.
        """
        task: Task = self.body["task"]
        return task
