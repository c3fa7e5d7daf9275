from datetime import timedelta

from campaigns.actions.notices import notices_catch_up, notices_prune
from campaigns.actions.purging import campaigns_purge, events_prune
from campaigns.notices.mailing import mail_notices

JOBS = {
    campaigns_purge: timedelta(hours=1),
    events_prune: timedelta(hours=6),
    mail_notices: timedelta(seconds=20),
    notices_prune: timedelta(hours=6),
    notices_catch_up: timedelta(days=1),
}
