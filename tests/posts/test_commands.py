"""Commands and names, as people type them."""

import pytest
from django.core.exceptions import ValidationError

from campaigns.actions.members import member_leave
from campaigns.models import Member, Role
from scenes.actions.posts import post_write
from scenes.posts.addressing import Roster
from scenes.posts.commands import Command, read_command

NAMES = (
    "Ada Byron",
    "Bo",
    "Bo Peep",
    "Jean-Luc",
    "Sam Hill",
    "Sam Vimes",
    "René",
    "Rene",
    "O’Neil",
)


@pytest.fixture
def table(d100):
    Member.objects.bulk_create(
        Member(campaign=d100.campaign, name=name, role=Role.PLAYER) for name in NAMES
    )
    return d100


def names_of(ids):
    return sorted(Member.objects.filter(id__in=ids).values_list("name", flat=True))


@pytest.mark.parametrize(
    ("typed", "command"),
    [
        ("Hello /me", Command("Hello /me")),
        (r"\/w is a command", Command(r"\/w is a command")),
        ("```\n/w Bo hello\n```", Command("```\n/w Bo hello\n```")),
        ("/ME  waves", Command("waves", is_emote=True)),
        ("/me's hat falls", Command("'s hat falls", is_emote=True)),
        ("/r2d6", Command("[[2d6]]", is_roll=True)),
        ("/roll [[1d8 + 2]]", Command("[[1d8 + 2]]", is_roll=True)),
        ("/r 1d8[fire]", Command("[[1d8[fire]]]", is_roll=True)),
    ],
)
def test_what_names_nobody_needs_no_database(typed, command):
    assert read_command(typed, Roster(None)) == command


@pytest.mark.parametrize(
    ("typed", "listeners", "text"),
    [
        ("/w Ada Byron hello", ["Ada Byron"], "hello"),
        ("/W ada  BYRON: hello", ["Ada Byron"], "hello"),
        ("/whisper Ada, hello", ["Ada Byron"], "hello"),
        ("\u200b／w @Ada\nhello", ["Ada Byron"], "hello"),
        ("/w Ada :) hello", ["Ada Byron"], ":) hello"),
        ("/w Bo hello", ["Bo"], "hello"),
        ("/w Bo Peep hello", ["Bo Peep"], "hello"),
        ("/w “Bo” Peep is lying", ["Bo"], "Peep is lying"),
        ("/w jean-luc hello", ["Jean-Luc"], "hello"),
        ("/w o'neil hello", ["O’Neil"], "hello"),
        ("/w rené hello", ["René"], "hello"),
        ("/w zoe hello", ["other"], "hello"),
        ("/w Ada, Sam Hill: hello", ["Ada Byron", "Sam Hill"], "hello"),
        ("/w Ada,Bo hello", ["Ada Byron", "Bo"], "hello"),
        ("/w Ada, Bo’s lying", ["Ada Byron"], "Bo’s lying"),
        ("/w Ada: Bo is lying", ["Ada Byron"], "Bo is lying"),
        ("/w GM hello", [], "hello"),
        ("/w Ada, gm: hello", ["Ada Byron", "gm"], "hello"),
        ("/w gm /r 1d20", [], "[[1d20]]"),
        ("/w Bo /me winks", ["Bo"], "winks"),
    ],
)
def test_a_whisper_finds_its_listeners(table, typed, listeners, text):
    post = post_write(actor=table.player, text=typed)
    assert (post.is_whisper, names_of(post.to), post.text) == (True, listeners, text)


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ("/w", "Say whom"),
        ("/w Ada", "what to whisper"),
        ("/w Adam hello", "called “Adam”"),
        ("/w Jean hello", "called “Jean”"),
        ('/w "Ada Smith" hello', "called “Ada Smith”"),
        ("/w Gate guard hello", "called “Gate”"),
        ("/w Sam hello", "Sam Hill, Sam Vimes"),
        ("/w Ada, Bo is lying", "colon"),
        ("/wisper Ada hello", "no command /wisper"),
        ("/wAda hello", "no command"),
        ("Hello\n/w Ada hello", "very start"),
        ("Hello\n  /w\tAda hello", "very start"),
        ("/me /w Ada hello", "begin with /w"),
        ("/w Ada /w Bo hello", "very start"),
        ("/me", "what you do"),
        ("/r", "what to roll"),
        ("/r 1d0", "1d0"),
        ("/r 1d6\nand then", "one line"),
    ],
)
def test_a_doubtful_command_posts_nothing(table, typed, problem):
    with pytest.raises(ValidationError) as refusal:
        post_write(actor=table.player, text=typed)
    assert problem in refusal.value.message_dict["text"][0]
    assert not table.campaign.posts.exists()


def test_someone_who_has_left_answers_to_no_name(d100):
    member_leave(actor=d100.other_player)
    for name in ("other", "Zoë"):
        with pytest.raises(ValidationError, match="Nobody here"):
            post_write(actor=d100.player, text=f"/w {name} hello")


def test_a_player_called_gm_catches_nothing(d100):
    Member.objects.filter(id=d100.gm.id).update(name="Kim")
    Member.objects.filter(id=d100.other_player.id).update(name="GM")
    assert post_write(actor=d100.player, text="/w gm hello").to == []


def test_a_command_and_chosen_listeners_must_agree(d100):
    post_write(actor=d100.player, text="/w other hello", to=[d100.other_player.id])
    with pytest.raises(ValidationError, match="other listeners"):
        post_write(actor=d100.player, text="/w other hello", to=[d100.spectator.id])


@pytest.mark.parametrize(
    ("text", "members", "typed"),
    [
        ("Well, @ada byron?", ["Ada Byron"], ["@ada byron"]),
        ("**@Bo**’s turn, (@Zoe)", ["Bo", "other"], ["@Bo", "@Zoe"]),
        ('@"Bo" Peep', ["Bo"], ['@"Bo"']),
        ("@gm @gm", ["gm"], ["@gm"]),
        ("@Sam, @Adam, @Gate guard, me@Bo.org, `@Bo`, <https://a.test/@Bo>", [], []),
    ],
)
def test_mentions(table, text, members, typed):
    post = post_write(actor=table.player, text=text)
    assert (names_of(post.mentioned), post.mentions) == (members, typed)


def test_a_value_in_dice_mentions_nobody(d100):
    Member.objects.filter(id=d100.other_player.id).update(name="Might")
    post = post_write(actor=d100.player, text="[[1d20+@Might]]", character_id=d100.vex.id)
    assert (post.mentioned, post.rolls.count()) == ([], 1)
