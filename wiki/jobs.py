from datetime import timedelta

from wiki.pictures.pruning import pictures_prune

JOBS = {pictures_prune: timedelta(days=1)}
