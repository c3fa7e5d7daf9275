from accounts.tasks.kinds import TASK_KINDS
from rollbook.archive import importing
from rollbook.backups import actions as backups
from rollbook.demo import actions as demo

TASK_KINDS.register(importing.KIND, importing.import_work)
TASK_KINDS.register(backups.TASK_KIND, backups.backup_work)
TASK_KINDS.register(demo.KIND, demo.demo_work)
