import gzip
from datetime import timedelta
from urllib.parse import unquote

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone

from bridges.models.discord import DiscordWebhook
from campaigns import limits
from campaigns.actions.campaigns import campaign_update
from campaigns.actions.invitations import invite_accept, invite_create
from campaigns.actions.notes import page_create
from campaigns.models import Event
from rollbook.demo.actions import demo_create
from tests.archive.support import (
    content_of,
    exported,
    fill,
    first,
    imported,
    kept,
    lines_of,
    packed,
)
from tests.support.cast import account, client_of
from tests.support.html import text
from tests.support.rolling import roll, side


def test_export_import_and_export_give_the_same_content(cast):
    archive = exported(fill(cast).gm)
    copies = [imported(cast.gm.user, archive) for _ in range(2)]
    assert len({cast.campaign.id, *(gm.campaign_id for gm in copies)}) == 3
    for gm in copies:
        assert content_of(lines_of(exported(gm))) == content_of(lines_of(archive))


def test_the_demo_campaigns_come_back_the_same(outsider):
    for campaign in demo_create(user=outsider):
        archive = exported(campaign.members.get(user=outsider))
        again = exported(imported(outsider, archive))
        assert content_of(lines_of(again)) == content_of(lines_of(archive))


def test_what_is_left_out_is_worked_out_again(cast, outsider):
    old = fill(cast).campaign
    new = imported(outsider, exported(cast.gm)).campaign
    derived = ["success", "verdict", "dice_outcome", "odds_key", "search_open", "search_secret"]

    def worked_out(campaign):
        rolls = campaign.rolls.order_by("created_at").values_list("revision", *derived)
        return [*rolls, campaign.notes.get(title="Places").search_text.split()[-1]]

    assert worked_out(new) == worked_out(old)
    assert set(new.rolls.values_list("imported", flat=True)) == {True}
    assert new.live_session.title == "The gate"
    assert list(new.events.values_list("kind", "is_public")) == [(Event.Kind.SESSION, True)]


def test_someone_else_becomes_a_gm_and_a_player_claims_their_place(d100, outsider):
    roll(d100.player, side(d100.vex), audience="private", label="Palm the ring")
    upload = SimpleUploadedFile("dark.rollbook", exported(d100.gm))
    page = client_of(outsider).post(reverse("campaign_import"), {"file": upload}, follow=True)
    assert "invite each player" in text(page)

    gm = outsider.members.get()
    members = gm.campaign.members
    assert gm.is_gm
    assert members.filter(user=None, left_at=None).count() == 4
    invitation = invite_create(actor=gm, claims_id=members.get(name="player").id)
    player = invite_accept(user=account("Newcomer"), code=invitation.code)
    assert player.characters.get().name == "Vex"
    card = client_of(player).get(gm.campaign.rolls.get().get_absolute_url())
    assert "Palm the ring" in text(card)
    assert "imported" in text(card).lower()


def test_links_lead_into_the_copy(d100, outsider):
    def body(host, campaign):
        made, vex = campaign.rolls.get(), campaign.characters.get(name="Vex")
        elsewhere = f"https://example.org/c/{d100.vex.id}/rolls/{d100.zoe.id}/"
        return f"{host}{made.get_absolute_url()} [Vex]({host}{vex.get_absolute_url()}) {elsewhere}"

    roll(d100.player, side(d100.vex))
    page_create(actor=d100.gm, title="Links", body=body("http://old.example:8000", d100.campaign))
    new = imported(outsider, exported(d100.gm)).campaign
    assert new.notes.get().body == body("", new)


def test_a_new_roll_follows_those_from_a_site_whose_clock_was_ahead(outsider):
    lines = kept("v1-d100")
    ahead = timezone.now() + timedelta(hours=3)
    first(lines, "roll")["created_at"] = ahead.isoformat()
    gm = imported(outsider, packed(lines))
    assert roll(gm, side("Wolf", 40)).created_at > ahead


@pytest.mark.parametrize("who", ["player", "spectator"])
def test_only_a_gm_downloads_it(d100, outsider, who):
    assert client_of(getattr(d100, who)).get(d100.url("campaign_export")).status_code == 403
    assert client_of(outsider).get(d100.url("campaign_export")).status_code == 404


def test_nothing_that_lets_anyone_in_goes_with_it(d100):
    user = d100.gm.user
    code = invite_create(actor=d100.gm).code
    token = user.tokens.create(name="Bot", digest="d" * 64, campaign=d100.campaign)
    webhook = DiscordWebhook.objects.create(campaign=d100.campaign, token="w" * 68, cursor=0)
    unpacked = gzip.decompress(exported(d100.gm)).decode()
    assert d100.campaign.name in unpacked
    for secret in (code, token.digest, webhook.token, user.password, str(user.id)):
        assert secret not in unpacked


def test_the_longest_name_gives_a_file_that_can_be_saved(d100):
    campaign_update(actor=d100.gm, name="𠮷" * limits.NAME_LENGTH)
    disposition = client_of(d100.gm).get(d100.url("campaign_export"))["Content-Disposition"]
    name = unquote(disposition.partition("''")[2])
    assert name.endswith(".rollbook")
    assert len(name.encode()) <= 255
