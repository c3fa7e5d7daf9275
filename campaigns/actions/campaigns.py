from dataclasses import asdict

from django.core.exceptions import ValidationError
from django.db import transaction

from accounts.models import User
from campaigns.actions.events import event_for
from campaigns.actions.locking import now
from campaigns.models import Campaign, Event, Member, Role, SavedTest
from campaigns.systems import SYSTEMS


@transaction.atomic
def campaign_create(*, user: User, name: str, system: str, description: str = "") -> Member:
    """Make a campaign with its system's starting lists, and return its first GM."""
    if system not in SYSTEMS:
        raise ValidationError({"system": f"Choose one of: {', '.join(SYSTEMS)}."})
    rules = SYSTEMS[system]
    campaign = Campaign(name=name, system=system, description=description)
    campaign.created_at = campaign.clock = now()
    campaign.lists = [asdict(trait) for trait in rules.starting_traits]
    campaign.clean_fields(exclude=["lists"])
    campaign.save()
    SavedTest.objects.bulk_create(
        SavedTest(campaign=campaign, **asdict(test)) for test in rules.starting_tests
    )
    # Gives the first open table a place in the stream to resume from.
    event_for(campaign, Event.Kind.SESSION).save()
    return campaign.members.create(
        user=user, name=str(user), role=Role.GM, joined_at=campaign.clock
    )
