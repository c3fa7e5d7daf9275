from django.db import models
from django.urls import reverse
from django.utils import timezone

from accounts.models import new_code
from campaigns.models.base import PublicModel
from campaigns.models.campaigns import Campaign
from campaigns.models.members import Member, Role


class Invitation(PublicModel):
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="invitations")
    code = models.CharField(max_length=32, unique=True, default=new_code)
    role = models.CharField(max_length=16, choices=Role)
    # A member without an account, as an import leaves them, whose place the guest takes.
    claims = models.ForeignKey(Member, models.PROTECT, null=True, blank=True, related_name="+")
    max_uses = models.PositiveSmallIntegerField(null=True, blank=True)
    uses = models.PositiveSmallIntegerField(default=0)
    created_by = models.ForeignKey(Member, models.PROTECT, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField()
    revoked_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"{self.get_role_display()} invitation"

    def get_absolute_url(self) -> str:
        return reverse("join", args=[self.code])

    @property
    def why_closed(self) -> str:
        """Why it admits nobody any more, or nothing while it still does."""
        if self.max_uses is not None and self.uses >= self.max_uses:
            return "This invitation has been used up."
        if self.revoked_at:
            return "This invitation was revoked."
        if self.expires_at <= timezone.now():
            return "This invitation has expired."
        if self.campaign.archived_at:
            return "This campaign is archived, so nobody can join it."
        if self.created_by.user and not self.created_by.user.is_active:
            return "The GM who made this invitation can no longer sign in."
        return ""

    @property
    def offers_a_place(self) -> bool:
        """Whether even someone who is already a member has something to gain from it."""
        return self.claims_id is not None and not self.why_closed

    def why_closed_to(self, former: Member | None) -> str:
        """The same for a guest who may have had a place here before."""
        if former and former.was_removed and former.left_at and self.created_at < former.left_at:
            return "You were removed from this campaign after this invitation was made."
        return self.why_closed
