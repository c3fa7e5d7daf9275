from django.db import models
from django.urls import reverse

from accounts.models import new_code
from campaigns.models import Campaign, GameSession, Note
from campaigns.models.base import PublicModel

PUBLIC_LINKS_TOOL = "public_links"


class PublicLink(PublicModel):
    """Lets anyone read one page, or one session's record. Revoking deletes the row."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="public_links")
    secret = models.CharField(max_length=32, unique=True, default=new_code)
    page = models.OneToOneField(Note, models.CASCADE, null=True, related_name="public_link")
    session = models.OneToOneField(
        GameSession, models.CASCADE, null=True, related_name="public_link"
    )
    # Its maker's, since a visitor has none.
    time_zone = models.CharField(max_length=64)
    created_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(page=None) ^ models.Q(session=None), name="one_thing_linked"
            )
        ]

    def __str__(self) -> str:
        return str(self.page or self.session)

    def get_absolute_url(self) -> str:
        return reverse("shared", args=[self.secret])
