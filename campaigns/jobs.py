from datetime import timedelta

from campaigns.actions.purging import campaigns_purge, events_prune

JOBS = {campaigns_purge: timedelta(hours=1), events_prune: timedelta(hours=6)}
