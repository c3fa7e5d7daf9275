from accounts.tasks.kinds import TASK_KINDS
from accounts.ways_in import WAYS_IN, WayIn
from bridges.access.log_uploads import TASK_KIND as LOG_TASK
from bridges.actions import long_deletes
from bridges.actions.discord_links import discord_unlink
from bridges.commands import linking, odds, roll, sheet_tests, tying, waiting
from bridges.commands.access import link_of
from bridges.commands.registry import COMMANDS
from bridges.logs.events import LOG, LOG_EVENT
from bridges.logs.uploads.tasks import log_work
from campaigns.events.kinds import EVENT_KINDS

ROLLING = roll.ROLL, sheet_tests.TEST, waiting.WAITING, odds.ODDS
SETTING_UP = linking.LINK, linking.UNLINK, tying.TIE, tying.UNTIE
for command in *ROLLING, *SETTING_UP:
    COMMANDS.register(command.name, command)

EVENT_KINDS.register(LOG_EVENT, LOG)
TASK_KINDS.register(LOG_TASK, log_work)
TASK_KINDS.register(long_deletes.KIND, long_deletes.log_delete_work)

WAYS_IN.register(
    "discord",
    WayIn(
        "your link to Discord",
        is_open=lambda user: link_of(user) is not None,
        revoke=lambda user: discord_unlink(user=user),
    ),
)
