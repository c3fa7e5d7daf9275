from uuid import UUID

from django.shortcuts import get_object_or_404
from rest_framework import serializers

from campaigns.access.sessions import played_sessions
from campaigns.api.base.operations import operation
from campaigns.api.base.serializers import Data, Shape
from campaigns.api.base.views import MemberView
from rolls.history.recap_outline import outline_of


class OutlineSerializer(Shape):
    body = serializers.CharField(help_text="Markdown, or nothing if there is too little to tell.")


class RecapOutline(MemberView):
    @operation("recaps_outline", answer=OutlineSerializer)
    def get(self, session_id: UUID) -> Data:
        """Get a recap to start from: the scenes and highlights that everyone saw."""
        return {"body": outline_of(get_object_or_404(played_sessions(self.viewer), id=session_id))}
