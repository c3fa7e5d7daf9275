"""A campaign with one of everything that an address can name."""

from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from django.utils import timezone

from accounts.access import this_site
from accounts.actions.tasks import task_advance, task_start
from accounts.links import password_link_path
from accounts.tasks.access import open_task
from campaigns.access.notice_choices import unsubscribe_path
from campaigns.actions.calendar_feeds import calendar_feed_create
from campaigns.actions.campaigns import campaign_update
from campaigns.actions.characters import character_create, character_update
from campaigns.actions.invitations import invite_create
from campaigns.actions.lists import counter_create, trait_create
from campaigns.actions.notes import note_write, page_create, page_update
from campaigns.actions.notices import notices_add
from campaigns.actions.plans import session_plan
from campaigns.actions.portraits import portrait_set
from campaigns.actions.saved_tests import saved_test_create
from campaigns.actions.sessions import scene_set, session_start
from campaigns.actions.tokens import token_create
from campaigns.notices.sessions import PLANNED
from campaigns.systems.values import Chart
from rolls.actions.formulas import formula_save
from rolls.actions.free_dice import roll_free
from rolls.actions.notes_and_stars import roll_note_add, roll_star
from rolls.actions.overruling import roll_void
from rolls.actions.requests import request_open
from rolls.table.forms.tabs import TABS
from scenes.actions.tables import table_create
from tests.discord.interactions import CHANNEL
from tests.security.award_recipes import an_award
from tests.security.batch_recipes import a_batch
from tests.security.clock_recipes import make_clock
from tests.security.condition_recipes import make_condition
from tests.security.fight_recipes import make_fight
from tests.security.item_recipes import make_item
from tests.security.picture_recipes import make_pictures
from tests.security.poll_recipes import make_poll
from tests.security.post_recipes import a_post
from tests.security.sharing_recipes import make_public_link
from tests.security.thread_recipes import a_thread
from tests.support.cast import Cast, account, make_cast, picture
from tests.support.rolling import SKILL, roll, side, spec


@dataclass
class World:
    """`arguments` has a value for each URL parameter, and `others` some more that are worth trying.

    Whatever the arguments name belongs to the GM or to `cast.player`.
    """

    cast: Cast
    arguments: dict[str, object]
    others: dict[str, list[object]]

    def choices(self, route):
        """Ways to fill the route's parameters."""
        missing = set(route.parameters) - set(self.arguments)
        assert not missing, f"Give {missing}, of {route.name}, a value in {__name__}."
        yield self.arguments
        for name in route.parameters:
            for value in self.others.get(name, []):
                yield {**self.arguments, name: value}

    @property
    def ids(self):
        """Each id of something in the campaign. Another world lists its own in the same order."""
        values = [value for name, value in self.arguments.items() if name not in OF_AN_ACCOUNT]
        values += [value for others in self.others.values() for value in others]
        return [str(value) for value in values if isinstance(value, UUID)]


OF_AN_ACCOUNT = ("user_id", "notice_id", "task_id", "token_id")


def make_world(system, text="Ash"):
    """Every name, label and note in it has `text`."""
    cast = make_cast(system, name=text)
    gm, player, vex, guard = cast.gm, cast.player, cast.vex, cast.guard
    for member in cast.campaign.members.all():
        member.name = member.user.display_name = f"{text} {member.user.username}"
        member.user.save(update_fields=["display_name"])
        member.save()
    campaign_update(actor=gm, description=text)
    for number, character in enumerate([vex, cast.zoe, guard]):
        character_update(actor=gm, character_id=character.id, name=f"{text} {number}", gear=text)
    unused = character_create(actor=player, name=f"{text} 3")
    portrait_set(actor=gm, character_id=vex.id, picture=picture())
    uses = next(each["uses"] for each in cast.campaign.lists if each["key"] == SKILL[system])
    trait_create(actor=gm, kind="skill", name=f"{text} lore", uses=uses)
    counter_create(actor=gm, name=f"{text} left")

    session_plan(actor=gm, planned_for=timezone.now() + timedelta(days=3), title=text)
    planned, live = cast.campaign.sessions.get(), session_start(actor=gm, title=text)
    notices_add(PLANNED, planned.id, [gm.id])
    scene_set(actor=gm, scene=text)
    for for_gms in False, True:
        note_write(actor=gm, body=text, session_id=live.id, for_gms=for_gms)
        note_write(actor=gm, body=text, character_id=vex.id, for_gms=for_gms)
    page = page_create(actor=gm, title=text, body=f"{text} at first")
    page_update(actor=gm, note_id=page.id, body=text)

    cast.campaign.refresh_from_db()
    chart, rules = Chart(texts={"success": text}), cast.campaign.rules
    chart["price"] = {"label": text, "better": {"success": 20}, "gift": "success"}
    wounds = cast.campaign.counters[-1]["key"]
    chart["amount"] = {"label": text, "base": 0, "per_hit": 0, "formula": "3", "counter": wounds}
    chart["condition"] = {"name": f"{text} held", "to": "roller"}
    if rules.has_attitudes:
        chart["attitude"] = dict.fromkeys(rules.outcomes, -1)
    saved = saved_test_create(actor=gm, name=text, picks={"skill": SKILL[system]}, chart=chart)
    dice = {"d100": [11], "2d10": [5, 4]}[system]
    made = roll(
        player,
        side(vex, (text, 1), dice=dice),
        label=text,
        saved_test=saved.id,
        price=10,
        selling=True,
    )
    (remark,) = roll_note_add(actor=player, roll_id=made.id, text=text).note_list
    roll_star(actor=gm, roll_id=made.id, starred=True)
    contest = roll(gm, side(vex), side(text, (text, 4)), label=text)
    (voided,) = roll_free(actor=player, dice="2d6", label=text)
    roll_void(actor=gm, roll_id=voided.id, reason=text)
    formula = formula_save(actor=gm, name=text, dice="1d8+3")
    asked = request_open(actor=gm, spec=spec(gm, side(vex), label=text))

    invitation, newcomer = invite_create(actor=gm), account("newcomer")
    task = open_task(gm.user) or task_start(user=gm.user, kind="archive", title=text)
    task_advance(task, state="running")  # With no runner up, following a waiting one runs it.
    cast.campaign.refresh_from_db()
    trait, counter = cast.campaign.lists[-1]["key"], cast.campaign.counters[-1]["key"]
    arguments = {
        "award_id": an_award(cast, text).id,
        "batch_id": a_batch(cast, text).id,
        "campaign_id": cast.campaign.id,
        "channel_number": CHANNEL,
        "character_id": vex.id,
        "clock_id": make_clock(gm, text, contest).id,
        "code": invitation.code,
        "condition_id": make_condition(cast, text).id,
        "counter_key": counter,
        **make_fight(cast, text),
        "extension": "csv",
        "formula_id": formula.id,
        "invitation_id": invitation.id,
        "item_id": make_item(cast, text, counter, saved).id,
        "key": counter,
        "kind_key": "skill",
        "logged_id": made.id,
        "member_id": player.id,
        "note_id": page.id,
        "notice_id": gm.notices.get(subject=planned.id).id,
        "npc_id": guard.id,
        "page_id": page.id,
        "panel": "roll",
        **make_pictures(cast, text),
        "poll_id": make_poll(cast, text).id,
        "post_id": a_post(cast, text).id,
        **make_public_link(cast, text),
        "request_id": asked.id,
        "roll_id": made.id,
        "roll_note_id": remark.id,
        "saved_test_id": saved.id,
        "secret": calendar_feed_create(user=gm.user).secret,
        "session_id": planned.id,
        "side_id": asked.sides.get().id,
        "signed": unsubscribe_path(gm.user).split("/")[-2],
        "table_id": table_create(actor=gm, name=text, text=f"- 1d4 {text}\n- {text}").id,
        "task_id": task.id,
        "thread_id": a_thread(cast, text),
        "token": password_link_path(newcomer).split("/")[-2],
        "token_id": token_create(user=gm.user, name=text)[0].id,
        "toward_id": vex.id,
        "trait_key": trait,
        "user_id": newcomer.id,
        "version_id": page.versions.get().id,
    }
    others = {
        "character_id": [guard.id, unused.id],
        "code": [this_site().owner_code],
        "key": [trait, "20260109-193000-daily"],  # A backup, where `one_backup` has made it.
        "panel": [name for name in TABS if name != "roll"],
        "roll_id": [contest.id, voided.id],
        "session_id": [live.id],
    }
    return World(cast, arguments, others)
