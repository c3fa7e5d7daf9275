"""What it takes for a write to succeed, where filling in its required fields is not enough."""

from dataclasses import dataclass, field, replace
from functools import partial

from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from accounts.actions.tasks import task_cancel
from accounts.models import Site, User
from bridges.actions.discord import webhook_set
from bridges.models import DiscordWebhook
from campaigns.actions.calendar_feeds import calendar_feed_revoke
from campaigns.actions.campaigns import campaign_delete
from campaigns.actions.members import member_set_role
from campaigns.actions.notice_choices import notice_choice_set
from campaigns.actions.plans import session_cancel
from campaigns.actions.ranges import usual_ranges
from campaigns.actions.saved_tests import saved_test_pin
from campaigns.actions.sessions import session_end, session_start
from campaigns.forms.rulebooks.settings import Settings
from campaigns.models import Campaign, Character, Member
from engine.rulebooks import read
from rolls.actions.audiences import roll_set_audience
from rolls.actions.corrections import roll_correct
from rolls.actions.effects import amount_apply_to
from rolls.actions.notes_and_stars import roll_note_hide
from rolls.actions.overruling import roll_restore
from rolls.specs import Correction
from tests.api.calls import roll_body
from tests.archive.support import KEPT
from tests.discord.stand_in import address
from tests.editor.support import LANTERN_STREET
from tests.security.award_recipes import of_awards
from tests.security.batch_recipes import of_batches
from tests.security.clock_recipes import of_clocks
from tests.security.condition_recipes import of_conditions
from tests.security.discord_recipes import of_discord
from tests.security.fight_recipes import of_fights
from tests.security.file_recipes import of_files
from tests.security.item_recipes import of_items
from tests.security.log_upload_recipes import of_log_uploads
from tests.security.picture_recipes import of_pictures
from tests.security.poll_recipes import of_polls
from tests.security.post_page_recipes import of_post_pages
from tests.security.post_recipes import of_posts
from tests.security.secret_block_recipes import of_secret_blocks
from tests.security.table_recipes import of_tables
from tests.security.thread_recipes import of_threads
from tests.security.vault_recipes import of_vaults
from tests.support.cast import PASSWORD, client_of, picture
from tests.support.html import soup
from tests.support.rolling import SKILL

HABIT = {"d100": {"first": "wits", "second": "charm"}, "2d10": {"ability": "agility"}}


@dataclass(frozen=True)
class Recipe:
    data: dict = field(default_factory=dict)
    arguments: dict = field(default_factory=dict)
    files: dict = field(default_factory=dict)
    prepare: object = None

    def applied_to(self, call):
        return replace(
            call,
            data=call.data | self.data,
            arguments=call.arguments | self.arguments,
            files=self.files,
            prepare=self.prepare,
        )


def recipes_for(world):
    """By `Call.name`. They are for the world's GM."""
    parts = _of_accounts, _of_campaigns, _of_sheets, _of_rulebooks, _of_rolls, of_threads, of_clocks
    parts += of_tables, of_conditions, of_discord, of_fights, of_posts, of_post_pages, of_batches
    parts += of_items, of_awards, of_polls, of_vaults, of_pictures, of_files, of_log_uploads
    return {name: recipe for part in parts for name, recipe in part(world).items()}


def _alike(recipe, *names):
    return dict.fromkeys(names, recipe)


def _of_accounts(world):
    gm, newcomer = world.cast.gm, {"username": "Ash", "password": PASSWORD}
    return {
        **_alike(Recipe({"display_name": "Birch"}), "POST account", "PATCH api:account"),
        "POST sign_in": Recipe({"username": "player", "password": PASSWORD}),
        "POST sign_up": Recipe(newcomer, prepare=partial(Site.objects.update, open_sign_up=True)),
        "POST owner_create": Recipe(
            newcomer,
            {"code": world.others["code"][0]},
            prepare=partial(User.objects.update, is_owner=False),
        ),
        **_alike(Recipe({"by_browser": True}), "POST notice_choice", "PATCH api:notice_choices"),
        **_alike(
            Recipe(prepare=partial(notice_choice_set, actor=gm, by_email=True)),
            *("POST notices_unsubscribe", "POST api:unsubscribe"),
        ),
        "POST notices_read": Recipe({"drawn_at": "2100-01-01T00:00:00+00:00"}),
        **_alike(
            Recipe(prepare=partial(calendar_feed_revoke, user=gm.user)),
            *("POST calendar_feed_settings", "POST api:calendar_feed"),
        ),
    }


def _of_campaigns(world):
    cast, gm = world.cast, world.cast.gm
    planned, live = world.arguments["session_id"], world.others["session_id"][0]
    hand_over = partial(member_set_role, actor=gm, member_id=cast.player.id, role="gm")
    archive = "old.rollbook", (KEPT / "v1-d100.rollbook").read_bytes()

    def end_the_task():
        task_cancel(user=gm.user, task_id=world.arguments["task_id"])

    def give_all_up():
        hand_over()
        User.objects.update(is_owner=False)

    def connect_and_greet():
        webhook_set(actor=gm, address=address(), site_url="http://rolls.test")
        DiscordWebhook.objects.update(owes_greeting=False)

    def start_the_planned_one():
        session_end(actor=gm, session_id=live)
        session_start(actor=gm, session_id=planned)

    def unclaim(member):
        return partial(Member.objects.filter(id=member.id).update, user=None)

    return {
        "POST account_delete": Recipe({"password": PASSWORD}, prepare=give_all_up),
        **_alike(Recipe(prepare=hand_over), "POST member_leave", "POST api:leave"),
        **_alike(Recipe(prepare=unclaim(gm)), "POST join", "POST api:accept"),
        "POST member": Recipe({"role": "spectator"}),
        **_alike(Recipe({"name": "Birch"}), "POST campaign_settings", "PATCH api:campaign"),
        "POST api:campaign_unarchive": Recipe(
            prepare=partial(Campaign.objects.update, archived_at=timezone.now())
        ),
        **_alike(
            Recipe({"body": "Birch"}),
            *("POST recap_edit", "POST preparation_edit", "POST background_edit"),
            *("POST gm_notes_edit", "PATCH api:page"),
        ),
        "POST page_edit": Recipe({"body": "Birch", "for_gms": ""}),
        **_alike(Recipe({"answer": "maybe"}), "POST session_reply", "POST api:replies"),
        "POST member_invite": Recipe(prepare=unclaim(cast.player)),
        "POST member_merge": Recipe({"into_id": str(gm.id)}, prepare=unclaim(cast.player)),
        "POST api:member_merge": Recipe({"into": str(gm.id)}, prepare=unclaim(cast.player)),
        **_alike(
            Recipe(prepare=partial(campaign_delete, actor=gm, name=cast.campaign.name)),
            *("POST campaign_restore", "POST api:campaign_restore"),
        ),
        "POST campaign_import": Recipe(files={"file": archive}, prepare=end_the_task),
        "POST backup_start": Recipe(prepare=end_the_task),
        **_alike(
            Recipe({"address": address()}), "POST discord_settings", "PUT api:discord_webhook"
        ),
        **_alike(
            Recipe(prepare=connect_and_greet),
            *("POST discord_greet", "POST discord_remove", "POST api:discord_greet"),
            *("GET api:discord_webhook", "DELETE api:discord_webhook"),
        ),
        "PATCH api:discord_webhook": Recipe({"posts_story": True}, prepare=connect_and_greet),
        **_alike(
            Recipe(prepare=partial(session_end, actor=gm, session_id=live)),
            *("POST table_start", "POST session_start"),
            *("POST api:session_start", "POST api:session_start_new"),
        ),
        **_alike(
            Recipe(prepare=partial(session_cancel, actor=gm, session_id=planned)),
            *("POST session_restore", "POST api:session_restore"),
        ),
        **_alike(
            Recipe(prepare=start_the_planned_one),
            *("POST session_undo_start", "POST api:session_undo_start"),
        ),
        "POST api:note_restore": Recipe({"version": str(world.arguments["version_id"])}),
        **of_secret_blocks(world),
    }


def _of_sheets(world):
    cast, system = world.cast, world.cast.campaign.system
    skill = SKILL[system]

    def previewed(name, csv):
        file = SimpleUploadedFile("sheet.csv", csv.encode())
        preview = soup(client_of(cast.gm).post(cast.url(name), {"file": file}))
        return Recipe({"previewed": preview.select_one("[name=previewed]")["value"]})

    def pin_for_everyone():
        for member in cast.gm, cast.other_player:
            saved_test_pin(actor=member, saved_test_id=world.arguments["saved_test_id"])

    def mark_a_signature():
        cast.vex.signatures.create(saved_test_id=world.arguments["saved_test_id"])

    def form_a_habit():
        Character.objects.filter(id=cast.vex.id).update(habits={skill: HABIT[system]})

    return {
        "POST characters_import": previewed("characters_import", "Name\nBirch"),
        "POST saved_tests_import": previewed("saved_tests_import", f"Name,Skill\nHeave,{skill}"),
        **_alike(
            Recipe(files={"picture": ("vex.png", picture().read())}),
            *("POST portrait_edit", "PUT api:portrait"),
        ),
        **_alike(
            Recipe(prepare=partial(Character.objects.filter(id=cast.vex.id).update, player=None)),
            *("POST character_take", "POST api:character_take"),
        ),
        **_alike(
            Recipe({"name": "Birch"}),
            *("POST counter_edit", "PATCH api:character", "PATCH api:saved_test"),
        ),
        "POST character_hand_over": Recipe({"player": str(cast.other_player.id)}),
        "POST signature": Recipe({"saved_test": str(world.arguments["saved_test_id"])}),
        "DELETE api:signature": Recipe(prepare=mark_a_signature),
        "DELETE api:saved_test_pin": Recipe(prepare=pin_for_everyone),
        **_alike(
            Recipe(arguments={"trait_key": skill}, prepare=form_a_habit),
            *("POST habit_reset", "DELETE api:habit"),
        ),
        "POST ranges_edit": Recipe(
            {
                f"ranges.{key}.{end}": number
                for key in usual_ranges(cast.campaign)
                for end, number in (("lowest", "0"), ("highest", "30"))
            }
        ),
        "PATCH api:ranges": Recipe({"ranges": {"skill.gear": {"highest": 5}}}),
        "POST counter_step": Recipe({"amount": "1", "direction": "1"}),
        "POST table_counters": Recipe({"move": f"+{cast.campaign.counters[-1]['key']}"}),
        "PUT api:health": Recipe({"maximum": 999}),
        "POST table_health": Recipe({"most": "999"}),
        "PATCH api:counter": Recipe({"stops_at_zero": True}),
        "POST api:counter_adjust": Recipe({"amount": 1}),
        "POST saved_test_create": Recipe(
            {"name": "Heave", "picks.skill": skill, "chart.amount.formula": "1d6"}
        ),
        "POST api:traits": Recipe({"uses": list(cast.campaign.traits.by_key[skill].uses)}),
    }


def _of_rulebooks(world):
    gm, book = world.cast.gm, read(LANTERN_STREET)
    edited = LANTERN_STREET.replace("Lantern", "Birch")
    settings = Settings(LANTERN_STREET, book, gm.campaign, book).by_name
    fields = {name: str(setting.value) for name, setting in settings.items()}

    def give_it_a_rulebook():
        version = gm.campaign.rulebook_versions.create(
            number=1, text=LANTERN_STREET, author=gm, created_at=timezone.now()
        )
        Campaign.objects.filter(id=gm.campaign_id).update(rulebook=version)

    recipe = partial(Recipe, prepare=give_it_a_rulebook)
    in_the_form = fields | {
        "game.name": "Birch",
        "version": "1",
        "unsaved": "",
        "trial-rating": "1",
    }
    return {
        **_alike(recipe(), "GET api:rulebook", "GET api:rulebook_versions"),
        "PUT api:rulebook": recipe({"text": edited, "version": 1}),
        **_alike(recipe(in_the_form), "POST rulebook_edit", "POST rulebook_preview"),
        "POST api:rulebook_preview": recipe({"text": edited}),
        "POST rulebook_text": recipe({"text": edited, "shown": '{"text": 1}'}),
        "POST rulebook_upload": recipe(files={"file": ("birch.toml", edited.encode())}),
    }


def _of_rolls(world):
    cast, gm = world.cast, world.cast.gm
    made, (contest, voided) = world.arguments["roll_id"], world.others["roll_id"]
    vex, counter = str(cast.vex.id), world.arguments["counter_key"]
    remark = world.arguments["roll_note_id"]
    against_guard = Correction(against=cast.guard.id)
    with_amount = {
        "arguments": {"roll_id": voided},
        "prepare": partial(roll_restore, actor=gm, roll_id=voided),
    }

    aim_at_vex = partial(
        roll_correct, actor=gm, roll_id=made, correction=Correction(target=cast.vex.id)
    )

    apply_something = partial(amount_apply_to, actor=gm, roll_id=made, characters=[cast.vex.id])

    return {
        "POST table_submit opposed": Recipe(
            {"sides.0.skill": SKILL[cast.campaign.system], "sides.1.name": "Rat"}
        ),
        **_alike(
            Recipe(roll_body(cast, opposed=False)), "POST api:rolls_group", "POST api:requests"
        ),
        "POST formula_save": Recipe({"dice": "2d6", "formula_name": "Birch"}),
        "POST formula_remove": Recipe(),
        "POST roll_repeat": Recipe({"key": "again"}, {"roll_id": contest}),
        "POST roll_star": Recipe({"starred": "yes"}, {"roll_id": contest}),
        **_alike(
            Recipe(prepare=partial(roll_note_hide, actor=gm, roll_id=made, note_id=remark)),
            *("POST roll_note_show", "POST api:roll_note_show"),
        ),
        "POST roll_luck": Recipe({"luck": "0 bonus"}),
        "POST api:luck_spend": Recipe({"use": "bonus"}),
        "POST roll_rule": Recipe({"outcome": list(cast.campaign.rules.outcomes)[-1]}),
        "POST api:roll_rule": Recipe({"outcome": list(cast.campaign.rules.outcomes)[-1]}),
        "POST api:roll_correct": Recipe({"label": "Heave"}),
        "POST api:rolls_move": Recipe({"session": None}),
        "POST roll_audience": Recipe({"audience": "gm"}),
        "POST roll_reveal": Recipe(
            prepare=partial(roll_set_audience, actor=gm, roll_id=made, audience="private")
        ),
        **_alike(
            Recipe(prepare=partial(roll_correct, actor=gm, roll_id=made, correction=against_guard)),
            *("POST roll_attitude", "POST api:attitude_apply"),
        ),
        **_alike(
            Recipe({"number": 1}, prepare=apply_something), "POST roll_undo", "POST api:effect_undo"
        ),
        "POST roll_apply": Recipe({"to": f"- {vex} {counter}"}, **with_amount),
        "POST api:amount_apply_to": Recipe(
            {"characters": [vex], "counter": counter}, **with_amount
        ),
        "POST roll_apply_to_target": Recipe({"choice": f"3 {vex}"}, prepare=aim_at_vex),
        "POST api:amount_apply": Recipe({"subtract": True}, **with_amount),
    }
