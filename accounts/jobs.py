from datetime import timedelta

from accounts.once.keys import spent_keys_prune

JOBS = {spent_keys_prune: timedelta(hours=6)}
