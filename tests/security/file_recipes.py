"""The API's spreadsheets, archives, tasks and previews."""

from accounts.actions.tasks import task_cancel
from campaigns.models import Member
from scenes.actions.posts import post_write
from tests.api.calls import Caller
from tests.support.rolling import SKILL
from tests.tasks.support import ARCHIVE


def of_files(world):
    from tests.security.recipes import Recipe

    cast, api = world.cast, Caller(world.cast.gm)

    def end_the_task():
        task_cancel(user=cast.gm.user, task_id=world.arguments["task_id"])

    def leave_a_place():
        end_the_task()
        Member.objects.filter(id=cast.player.id).update(user=None)

    def steps(subject, csv):
        preview = api("POST", f"{subject.replace('_', '-')}/import/upload/", csv.encode())
        again = {"previewed": preview["previewed"]}
        return {
            f"POST api:{subject}_upload": Recipe(files={"file": ("sheet.csv", csv.encode())}),
            f"POST api:{subject}_preview": Recipe(again),
            f"POST api:{subject}_import": Recipe({**again, "seen": preview["seen"]}),
        }

    return {
        **steps("characters", "Name\nBirch"),
        **steps("saved_tests", f"Name,Skill\nHeave,{SKILL[cast.campaign.system]}"),
        "POST api:archive_import": Recipe(
            files={"file": ("old.rollbook", ARCHIVE)}, prepare=end_the_task
        ),
        "POST api:member_merge_start": Recipe({"into": str(cast.gm.id)}, prepare=leave_a_place),
        "POST api:table_preview": Recipe({"text": "Rain\nSun"}),
        "POST api:log_read": Recipe({"to": str(world.arguments["roll_id"])}),
        "GET api:speaker_portrait": Recipe(
            arguments={"character_id": cast.zoe.id},
            prepare=lambda: post_write(
                actor=cast.other_player, text="Hello", character_id=cast.zoe.id
            ),
        ),
    }
