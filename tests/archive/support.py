"""A campaign with one of everything, and ways to take its archive apart."""

import gzip
import json
import re
from datetime import timedelta
from io import BytesIO
from pathlib import Path

from django.utils import timezone

from campaigns.actions.attitudes import attitude_set
from campaigns.actions.characters import character_update
from campaigns.actions.lists import counter_create
from campaigns.actions.members import member_leave
from campaigns.actions.notes import note_write, page_create
from campaigns.actions.plans import session_plan
from campaigns.actions.portraits import portrait_set
from campaigns.actions.saved_tests import saved_test_create, saved_test_pin
from campaigns.actions.sessions import scene_set, session_start
from campaigns.markdown import ID
from rollbook.archive.exporting import campaign_export
from rollbook.archive.loading import campaign_load
from rolls.actions.corrections import roll_correct
from rolls.actions.effects import amount_apply
from rolls.actions.formulas import formula_save
from rolls.actions.free_dice import roll_free
from rolls.actions.luck import luck_spend
from rolls.actions.notes_and_stars import roll_note_add, roll_star
from rolls.actions.overruling import roll_reroll
from rolls.actions.requests import request_open
from rolls.specs import Correction, SideCorrection
from tests.support.cast import picture
from tests.support.rolling import SKILL, roll, rolls, side, spec

KEPT = Path(__file__).parent / "kept"
POOR_DICE = {"d100": ([88], [78]), "2d10": ([1, 2], [2, 2])}


def fill(cast):
    gm, player, vex, system = cast.gm, cast.player, cast.vex, cast.campaign.system
    portrait_set(actor=gm, character_id=vex.id, picture=picture())
    counter_create(actor=gm, name="Health")
    character_update(actor=gm, character_id=vex.id, counters={"health": 12}, gear="Rope")
    chart = {"texts": {"success": "It gives way."}}
    test = saved_test_create(actor=gm, name="Heave", picks={"skill": SKILL[system]}, chart=chart)
    saved_test_pin(actor=player, saved_test_id=test.id)
    session_plan(actor=gm, planned_for=timezone.now() + timedelta(days=7), title="Next")
    session = session_start(actor=gm, title="The gate")
    scene_set(actor=gm, scene="Under the wall")

    typed, meant = POOR_DICE[system]
    first = roll(player, side(vex, ("Dark", -1), dice=typed), label="Héave", saved_test=test.id)
    roll_correct(
        actor=gm, roll_id=first.id, correction=Correction(sides={0: SideCorrection(dice=meant)})
    )
    roll_note_add(actor=player, roll_id=first.id, text="So close")
    roll_star(actor=player, roll_id=first.id, starred=True)
    if cast.campaign.rules.has_luck:
        luck_spend(actor=player, roll_id=first.id, position=0, use="bonus")
    if cast.campaign.rules.has_attitudes:
        attitude_set(actor=gm, npc_id=cast.guard.id, character_id=vex.id, value="hostile")
    rolls(gm, side(vex), side(cast.guard), side("Dog", 3), audience="outcome")
    secret = roll(gm, side(cast.zoe), audience="gm", label="Ambush", against=cast.guard.id)
    roll_reroll(actor=gm, roll_id=secret.id, reason="Cocked")
    (damage,) = roll_free(actor=gm, dice="2d6+1")
    amount_apply(actor=gm, roll_id=damage.id, character_id=vex.id, counter="health", subtract=True)
    formula_save(actor=player, name="Sword", dice="1d8+3", character_id=vex.id)
    request_open(actor=gm, spec=spec(gm, side(vex), side(cast.zoe), opposed=False))

    note_write(actor=gm, session_id=session.id, body=f"At the gate:\n\n{first.get_absolute_url()}")
    note_write(actor=gm, character_id=cast.guard.id, for_gms=True, body="Takes bribes")
    page_create(actor=player, title="Places", body=f"[Vex]({vex.get_absolute_url()}) knows Åsgard")
    note_write(actor=gm, character_id=cast.guard.id, for_gms=True, body="Takes large bribes")
    member_leave(actor=cast.spectator)
    return cast


def exported(gm):
    file = BytesIO()
    campaign_export(viewer=gm, file=file)
    return file.getvalue()


def imported(user, content):
    return campaign_load(user=user, file=BytesIO(content))


def lines_of(content):
    return [json.loads(line) for line in gzip.decompress(content).splitlines()]


def packed(lines):
    return gzip.compress("".join(f"{json.dumps(line)}\n" for line in lines).encode(), 1)


def kept(name):
    return lines_of((KEPT / f"{name}.rollbook").read_bytes())


def first(lines, kind):
    return next(line for line in lines if line.get("type") == kind)


def content_of(lines):
    """The lines with each id replaced by the order in which it first appears."""
    seen = {}
    text = re.sub(ID, lambda found: f"#{seen.setdefault(found[0], len(seen))}", json.dumps(lines))
    return json.loads(text)


def pages_of(campaign):
    sections = ["", "table", "history", "characters", "sessions", "notes", "members"]
    sections += ["statistics", "statistics/dice"]
    yield from (campaign.get_absolute_url() + f"{name}/".lstrip("/") for name in sections)
    for rows in (campaign.rolls, campaign.characters, campaign.sessions, campaign.notes):
        yield from (row.get_absolute_url() for row in rows.all())
