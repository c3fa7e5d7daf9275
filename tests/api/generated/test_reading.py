"""Every GET, on the demo: each answer parses, and holds only what the schema says."""

import re

import attrs
from django.core.files.base import ContentFile

from accounts.actions.tasks import task_cancel
from accounts.models import Task
from bridges.actions.discord import webhook_set
from campaigns.actions.invitations import invite_create
from campaigns.actions.portraits import portrait_set
from campaigns.models import Character, Invitation, Member
from rollbook.demo.actions import demo_create
from rolls.actions.formulas import formula_save
from scenes.models import Fight, Item
from tests.api.calls import Caller
from tests.api.routes import check_against_schema, operations
from tests.discord.interactions import in_discord
from tests.discord.stand_in import address
from tests.logs.support import AXE, batch_of, told
from tests.logs.uploading import line
from tests.support.cast import account, picture
from tests.vault.support import zipped
from wiki.actions.vault import vault_upload

PARAMETER = re.compile(r"\{(\w+)\}")
EACH = 2  # How many rows are opened at each end of a list.
# Where the ids come from under an address that lists none, given the campaign's.
UNLISTED = {
    "fight/entries/": lambda c: Fight.objects.filter(campaign=c).values_list("entries"),
    "items/": lambda c: Item.objects.filter(campaign=c).values_list("id")[:EACH],
    "logs/uploads/": lambda c: Task.objects.filter(state=Task.State.HELD).values_list("id"),
    "speakers/": lambda c: Character.objects.filter(campaign=c, is_npc=False).values_list("id"),
    "/api/v1/invitations/": lambda: Invitation.objects.values_list("code"),
}


class Reader:
    """Opens what the lists name, as a program that explores the site would."""

    def __init__(self, generated, user):
        self.generated, self.client = generated, generated.client_of(user)
        self.reads = {path: each for method, path, each in operations() if method == "GET"}
        self.answers = {}

    def read_all(self):
        """The operations that gave an answer at least once."""
        return {
            operation["operationId"]
            for path, operation in self.reads.items()
            for ids in self.ways_to_fill(path)
            if self.read(path, ids) is not None
        }

    def ways_to_fill(self, path):
        if not (found := list(PARAMETER.finditer(path))):
            return [()]
        above = path[: found[-1].start()]
        return [
            (*ids, row_id)
            for ids in self.ways_to_fill(above)
            for row_id in self.ids_under(above, ids)
        ]

    def ids_under(self, path, ids):
        if path not in self.reads:
            return [row_id for (row_id,) in UNLISTED[path.rpartition("}/")[2]](*ids)]
        page = self.read(path, ids)
        rows = page.results if page else []
        return {row.id for row in rows[:EACH] + rows[-EACH:]}

    def read(self, path, ids):
        if (path, ids) not in self.answers:
            name = self.reads[path]["operationId"]
            query = self.queries().get(name, {})
            answer = self.generated.endpoint(name).sync_detailed(*ids, client=self.client, **query)
            assert answer.status_code in (200, 403, 404), (name, answer.content)
            assert list(undocumented(answer.parsed)) == [], name
            if answer.headers["Content-Type"] == "application/json":
                answer.headers.pop("Content-Encoding", None)  # It is unpacked already.
                check_against_schema("GET", PARAMETER.sub("{}", path).format(*ids), answer)
            self.answers[path, ids] = answer.parsed if answer.status_code == 200 else None
        return self.answers[path, ids]

    def queries(self):
        m = self.generated.models
        return {
            "events_stream": {"after": "", "once": m.EventsStreamOnce.TRUE},
            "requests_list": {"state": m.RequestsListState.ALL},
            "search": {"q": "the"},
            **{name: {"limit": 200} for name in ("rolls_list", "log_list", "record_read")},
        }


def undocumented(value):
    """A generated class keeps the fields that it does not know. A map has no others."""
    if isinstance(value, list):
        for each in value:
            yield from undocumented(each)
    elif attrs.has(type(value)):
        fields = attrs.asdict(value, recurse=False)
        unknown = fields.pop("additional_properties", {})
        yield from (f"{type(value).__name__}.{name}" for name in unknown if fields)
        yield from undocumented(list(fields.values()))


def add_what_the_demo_lacks(gm):
    for character in gm.campaign.characters.filter(is_npc=False):
        portrait_set(actor=gm, character_id=character.id, picture=picture())
    invite_create(actor=gm)
    formula_save(actor=gm, name="Sword", dice="1d8+3")
    webhook_set(actor=gm, address=address(), site_url="http://rolls.test")
    in_discord(gm)
    told(batch_of(gm), "Ana", "I swing.", AXE)
    vault = vault_upload(actor=gm, file=ContentFile(zipped({"Birch.md": "A tree."}), "world.zip"))
    task_cancel(user=gm.user, task_id=vault.id)
    Caller(gm)("POST", "logs/uploads/", line(0, "Birch"), 202)


def test_every_read_of_the_demo_parses_for_a_gm_and_a_player(generated):
    owner, player = account("gm"), account("player")
    for campaign in demo_create(user=owner):
        place = campaign.members.filter(role="player").order_by("name").first()
        Member.objects.filter(id=place.id).update(user=player)
    add_what_the_demo_lacks(Member.objects.get(campaign=campaign.id, user=owner))

    gm = Reader(generated, owner)
    everything = {each["operationId"] for each in gm.reads.values()}
    assert everything - gm.read_all() == set()
    assert len(Reader(generated, player).read_all()) > len(everything) / 2
