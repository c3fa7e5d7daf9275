"""Claiming an old place, for someone who already has a new one."""

import pytest
from django.apps import apps
from django.core import serializers
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import DatabaseError, transaction
from django.db.models import UniqueConstraint
from django.urls import reverse

from campaigns.actions.accounts import account_delete
from campaigns.actions.campaigns import campaign_set_archived
from campaigns.actions.invitations import invite_accept, invite_create
from campaigns.actions.members import member_leave
from campaigns.actions.merging import keys_to_members, member_merge
from campaigns.models import Member, Reply
from rolls.access.rolls import with_record
from rolls.models import Roll
from rolls.pipeline.verifying import problems_of
from tests.archive.support import exported, fill, imported
from tests.support.cast import PASSWORD, account, client_of, join, token_of
from tests.support.html import soup, text
from tests.support.rolling import roll, side


@pytest.fixture
def place(d100):
    """Vex's player as an import leaves them, with a private roll that Zoë's player cannot see."""
    roll(d100.player, side(d100.vex), audience="private", label="Poison")
    return without_account(d100.player)


def without_account(member):
    Member.objects.filter(id=member.id).update(user=None)
    return Member.objects.get(id=member.id)


def sees_the_secret(member):
    secret = Roll.objects.get(campaign=member.campaign, label="Poison")
    return client_of(member).get(secret.get_absolute_url()).status_code == 200


def rows_naming(member):
    """By the text of every row of every table, so that an id in a list or in JSON is found too."""
    models = apps.get_models(include_auto_created=True)
    rows = (row for model in models for row in model._base_manager.all())
    return [row for row in rows if str(member.id) in serializers.serialize("json", [row])]


def test_a_merge_follows_every_relation_to_a_member():
    relations = Member._meta.get_fields(include_hidden=True)
    keys = {each.field for each in relations if each.auto_created and not each.concrete}
    assert {key for key in keys if not key.many_to_many} == set(keys_to_members())


def test_only_what_is_safe_to_drop_can_clash():
    """Of two rows that would be one member's, a merge deletes the place's. Add no writing here."""

    def is_unique(key):
        meta = key.model._meta
        together = [each.fields for each in meta.constraints if isinstance(each, UniqueConstraint)]
        return key.unique or any(key.name in names for names in [*together, *meta.unique_together])

    clashing = {key.model.__name__ for key in keys_to_members() if is_unique(key)}
    assert clashing == {
        "Notice",
        "NoticeChoice",
        "Pin",
        "PollAnswer",
        "ReadMark",
        "Reply",
        "Star",
        "Submission",
    }


@pytest.mark.parametrize("who", ["gm", "player"])
def test_nothing_names_the_place_afterwards(two_d10, who):
    cast = fill(two_d10)
    heir, place = join(cast.campaign, "heir", "gm"), without_account(getattr(cast, who))
    assert len({type(row) for row in rows_naming(place)}) > 5
    rolls = cast.campaign.rolls.order_by("id").values_list("outcome", "revision", "sides__dice")
    before = list(rolls.all())

    member_merge(actor=heir, member_id=place.id, into_id=heir.id)

    assert rows_naming(place) == [place]
    assert sorted(rolls.all()) == sorted(before)
    assert not any(map(problems_of, with_record(cast.campaign.rolls.all())))
    assert (
        imported(account("next"), exported(heir)).campaign.rolls.count() == Roll.objects.count() / 2
    )


def test_the_record_is_guarded_again_afterwards(d100, place):
    member_merge(actor=d100.gm, member_id=place.id, into_id=d100.other_player.id)
    with pytest.raises(DatabaseError), transaction.atomic():
        Roll.objects.update(author=d100.gm)


def test_of_two_replies_the_members_own_stays(d100, place):
    first, second = (d100.campaign.sessions.create(planned_for=place.joined_at) for _ in range(2))
    for session, member, answer in [
        (first, place, "no"),
        (first, d100.other_player, "yes"),
        (second, place, "no"),
    ]:
        Reply.objects.create(session=session, member=member, answer=answer)
    member_merge(actor=d100.gm, member_id=place.id, into_id=d100.other_player.id)
    assert set(Reply.objects.values_list("session", "member", "answer")) == {
        (first.id, d100.other_player.id, "yes"),
        (second.id, d100.other_player.id, "no"),
    }


@pytest.mark.parametrize("has_left", [False, True])
def test_someone_who_joined_by_an_ordinary_link_claims_their_place(d100, place, outsider, has_left):
    member = invite_accept(user=outsider, code=invite_create(actor=d100.gm).code)
    link = invite_create(actor=d100.gm, claims_id=place.id).get_absolute_url()
    if has_left:
        member_leave(actor=member)
    client = client_of(outsider)
    assert ("cannot be undone" in text(client.get(link))) != has_left
    assert not sees_the_secret(member)

    assert client.post(link).url == d100.url("table")

    assert sees_the_secret(member)
    assert member.characters.get() == d100.vex
    assert text(client.get(d100.url("members")), "#members").count("No account") == 0
    assert "used up" in text(client_of(d100.other_player).post(link, follow=True))
    assert not sees_the_secret(d100.other_player)


def upload(user, gm):
    file = SimpleUploadedFile("old.rollbook", exported(gm))
    return client_of(user).post(reverse("campaign_import"), {"file": file}, follow=True)


def test_a_gm_who_imported_under_another_name_takes_their_place(d100, outsider):
    roll(d100.gm, side(d100.guard), audience="gm")
    page = upload(outsider, d100.gm)
    assert "give that place to yourself" in text(page)
    gm = outsider.members.get()
    old = gm.campaign.members.get(name="gm")
    url = reverse("member_merge", args=[gm.campaign_id, old.id])
    assert soup(page).select_one(f'a[href="{url}"]')
    assert "sees every secret" in text(page.client.get(url))

    page = page.client.post(url, {"into_id": gm.id}, follow=True)

    assert "outsider now has gm’s place" in text(page)
    assert gm.campaign.rolls.get().author == gm
    again = page.client.post(url, {"into_id": gm.id}, follow=True)
    assert "gm’s place has already gone to outsider" in text(again)


def test_an_archived_campaigns_import_invites_nobody(d100, outsider):
    campaign_set_archived(actor=d100.gm, archived=True)
    said = text(upload(outsider, d100.gm), "[role=status]")
    assert ("reopen it" in said, "invite" in said) == (True, False)


@pytest.mark.parametrize(
    ("old", "own", "role"),
    [("player", "spectator", "player"), ("player", "gm", "gm"), ("gm", "player", "gm")],
)
def test_the_higher_role_stays(d100, old, own, role):
    place = d100.campaign.members.create(name="Old", role=old)
    member = join(d100.campaign, "new", own)
    assert member_merge(actor=d100.gm, member_id=place.id, into_id=member.id).role == role


def test_only_a_gm_gives_a_place_and_only_one_without_an_account(d100, two_d10, place):
    def give(actor, place, member):
        url = d100.url("member_merge", place.id)
        return client_of(actor).post(url, {"into_id": member.id}, follow=True)

    assert give(d100.other_player, place, d100.other_player).status_code == 403
    assert "already has an account" in text(give(d100.gm, d100.spectator, d100.other_player))
    for nobody in (place, two_d10.gm):
        assert text(give(d100.gm, place, nobody), "#id_into_id_error")
    assert not Member.objects.exclude(merged_into=None).exists()


def test_the_api_merges(d100, place, client):
    def give(actor, member):
        return client.post(
            d100.url("api:member_merge", place.id),
            {"into": str(member.id)},
            "application/json",
            headers={"Authorization": f"Token {token_of(actor)}"},
        )

    assert give(d100.other_player, d100.other_player).status_code == 403
    assert give(d100.gm, place).json()["errors"][0]["field"] == "into"
    assert give(d100.gm, d100.other_player).json()["id"] == str(d100.other_player.id)
    assert sees_the_secret(d100.other_player)


def test_a_contest_between_the_two_becomes_one_players(d100):
    contest = roll(d100.gm, side(d100.vex), side(d100.zoe), audience="blind")
    place = without_account(d100.player)
    member_merge(actor=d100.gm, member_id=place.id, into_id=d100.other_player.id)
    contest = with_record(Roll.objects.all()).get(id=contest.id)
    assert (contest.players, "vex" in contest.search_open) == ([d100.other_player.id], True)
    assert not problems_of(contest)


def test_deleting_the_account_takes_the_name_off_the_old_place_too(d100, place):
    member_merge(actor=d100.gm, member_id=place.id, into_id=d100.other_player.id)
    account_delete(user=d100.other_player.user, password=PASSWORD)
    assert Member.objects.get(id=place.id).name == "Former member"
