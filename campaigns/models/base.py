import uuid

from django.db import models


class PublicModel(models.Model):
    """A row whose id is shown to people. Ids are random, so a gap cannot betray a secret."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)

    class Meta:
        abstract = True
