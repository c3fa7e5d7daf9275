from django.db import models

from campaigns.models.base import PublicModel
from scenes.models.batches import BatchSpeaker


class SpeakerCount(PublicModel):
    """What a speaker's open posts come to, or those that only GMs read: private or hidden ones.

    It is worked out ahead, so that a batch's page reads no posts.
    """

    speaker = models.ForeignKey(BatchSpeaker, models.CASCADE, related_name="counts", db_index=False)
    is_open = models.BooleanField()
    posts = models.PositiveIntegerField()
    rolls = models.PositiveIntegerField()
    first_at = models.DateTimeField()
    last_at = models.DateTimeField()
    faces = models.JSONField()  # For each kind of die, how often each face fell, lowest first.

    class Meta:
        constraints = [models.UniqueConstraint("speaker", "is_open", name="speaker_count_once")]

    def __str__(self) -> str:
        return f"{self.posts} posts of speaker {self.speaker_id}"
