from datetime import timedelta

from accounts.actions.tasks import tasks_tidy
from accounts.once.keys import spent_keys_prune
from accounts.tasks.running import run_long_tasks, run_short_tasks

JOBS = {
    spent_keys_prune: timedelta(hours=6),
    run_short_tasks: timedelta(seconds=0.5),
    run_long_tasks: timedelta(seconds=2),
    tasks_tidy: timedelta(minutes=1),
}
