"""A short evening in which every call, body and answer goes through the generated code."""

import csv
import os
import re
import subprocess
import sys
from functools import partial
from io import StringIO

from PIL import Image

from tests.api.routes import DOCS, operations
from tests.support.cast import account, picture, token_of

STEALTH = {"skill": "Stealth"}
CLUMSY = re.compile(r"Type\d|AdditionalProperty|Response\d|_$")


class Person:
    """`person.rolls_list(…)` calls the generated function of that name, in their campaign."""

    def __init__(self, generated, name):
        self.generated, self.client = generated, generated.client_of(account(name))
        self.place = ()

    def __getattr__(self, operation_id):
        return partial(self.generated.endpoint(operation_id).sync, *self.place, client=self.client)


def test_every_operation_is_there_and_no_class_has_a_made_up_name(generated):
    assert set(generated.modules) == {each["operationId"] for _, _, each in operations()}
    assert [name for name in generated.models.__all__ if CLUMSY.search(name)] == []


def test_an_evening(generated):
    m, gm, ana = generated.models, Person(generated, "gm"), Person(generated, "ana")

    campaign = gm.campaigns_create(body=m.NewCampaign("Neon Harbour", m.NewCampaignSystem("2d10")))
    gm.place = (campaign.id,)
    invitation = gm.invitations_create(body=m.NewInvitation(role=m.Role.PLAYER))
    assert ana.invitations_accept(invitation.code).role is m.Role.PLAYER
    ana.place = gm.place

    sheet = m.NewCharacterSheet.from_dict({"agility": {"value": 5}, "stealth": {"value": 2}})
    zoe = ana.characters_create(body=m.NewCharacter("Zoë", sheet=sheet))
    guard = gm.characters_create(body=m.NewCharacter("Guard", is_npc=True, introduced=True))
    gm.characters_update(zoe.id, body=m.CharacterEdit(luck_max=2))
    assert ana.characters_read(zoe.id).sheet["agility"]["value"] == 5
    session = gm.sessions_start_new(body=m.SessionTitle("The docks"))

    sneaks = partial(m.NewSide, character=zoe.id, traits=m.NewSideTraits.from_dict(STEALTH))
    test = m.NewRoll([sneaks(dice=[3, 5])], label="Slip in", difficulty="hard")
    rolled = ana.rolls_create(body=test, idempotency_key="slip-in")
    assert ana.rolls_create(body=test, idempotency_key="slip-in") == rolled
    assert rolled.sides[0].total == 15
    lucky = ana.rolls_spend_luck(rolled.id, body=m.Luck(use="bonus"))
    assert lucky.sides[0].total > 15
    (error,) = ana.rolls_create(body=m.NewRoll([sneaks(dice=[3, 50])], difficulty="hard")).errors
    assert error.field == "sides.0.dice"

    watches = m.NewSide(name="Dog", modifiers=[m.Modifier(label="Nose", value=2)], dice=[4, 3])
    gm.requests_create(body=m.NewGroupRoll([sneaks(), watches], opposed=True, label="Hide"))
    (request,) = ana.requests_list().results
    (own,) = (side for side in request.sides if side.asks_you)
    (contest,) = ana.requests_answer(request.id, own.id, body=m.Answer(dice=[6, 5])).results
    assert [side.total for side in contest.sides] == [18, 9]
    (closed,) = ana.requests_list(state=m.RequestsListState.ANSWERED).results
    assert closed.id == request.id

    secret = gm.rolls_create_free(body=m.NewFreeRoll("2d6 # Ambush", audience=m.Audience.GM))
    assert ana.rolls_read(secret.id).errors[0].code == "not_found"

    entries = [m.NewEntry(character=c.id, initiative=n) for c, n in ((zoe, 12), (guard, 7))]
    fight = gm.fight_start(body=m.NewFight(entries))
    assert ana.fight_next(body=m.NextTurn(from_=fight.turn)).turn == fight.entries[1].id
    gm.fight_end()

    post = ana.posts_create(body=m.NewPost("I run [[1d6]] streets.", character=zoe.id))
    assert len(post.rolls) == 1
    upload = gm.pictures_create(body=generated.types.File(picture()))
    page = gm.pages_create(body=m.NewPage("The docks", body=upload.markdown))
    assert ana.pages_read(page.id).body == upload.markdown
    assert Image.open(ana.pictures_read(upload.id).payload).size == (8, 8)
    gm.sessions_end(session.id)

    record = gm.record_read(session.id, for_=m.Version.PLAYERS)
    kinds = {entry.id: type(entry) for entry in record.results}
    assert list(kinds)[:2] == [rolled.id, contest.id]
    assert (kinds[rolled.id], kinds[post.id]) == (m.RollLogEntry, m.PostLogEntry)
    assert secret.id not in kinds
    assert record.summary.totals.contests == 1
    assert b"Ambush" in gm.record_export_markdown(session.id).payload.read()
    file = ana.rolls_export_csv(opposed=m.TrueOrFalse.TRUE).payload.read().decode("utf-8-sig")
    _, row = csv.reader(StringIO(file))
    assert "Hide" in row
    missed = ana.events_stream(after="", once=m.EventsStreamOnce.TRUE)
    assert b"event: post" in missed.payload.read()


def test_the_manuals_example_runs(generated, d100):
    manual = (DOCS / "api.md").read_text(encoding="utf-8")
    (example,) = re.findall(r"^```python\n(.*?)^```", manual, re.DOTALL | re.MULTILINE)
    env = os.environ | {"SITE": generated.site, "TOKEN": token_of(d100.gm)}
    printed = subprocess.check_output(
        [sys.executable, "-c", example], cwd=generated.folder, env=env
    )
    assert int(printed) == d100.campaign.rolls.get().amount
