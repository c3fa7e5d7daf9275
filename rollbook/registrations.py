from accounts.tasks.kinds import TASK_KINDS
from rollbook.archive import importing

TASK_KINDS.register(importing.KIND, importing.import_work)
