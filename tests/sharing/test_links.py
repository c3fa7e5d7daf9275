"""Making, finding and revoking public links, and what ends one."""

import pytest
from django.core.exceptions import PermissionDenied, ValidationError
from django.utils import timezone

from campaigns.actions.campaigns import campaign_delete, campaign_restore
from campaigns.actions.notes import note_write, page_create, page_delete, page_update
from campaigns.actions.sessions import session_start, session_undo_start
from campaigns.models import Campaign, Note
from tests.api.calls import Caller
from tests.archive.support import exported, lines_of
from tests.sharing.support import public_page, public_record, status_of, visit
from tests.support.cast import client_of
from tests.support.html import soup, text
from wiki.actions.public_links import page_publish, public_link_revoke, session_publish
from wiki.models import PublicLink


def test_a_gm_is_asked_then_copies_finds_and_revokes_a_link(d100):
    page, gm = page_create(actor=d100.gm, title="Old Mill"), client_of(d100.gm)
    address = d100.url("page_publish", page.id)
    assert soup(gm.get(page.get_absolute_url())).select(f'a[href="{address}"]')
    assert "Share this page publicly?" in text(gm.get(address))
    assert not PublicLink.objects.exists()

    url = soup(gm.post(address, follow=True)).select_one(".copy-row input")["value"]
    assert status_of(url) == 200
    gm.post(address)  # From a second tab.
    listed = soup(gm.get(d100.url("public_links")))
    assert [field["value"] for field in listed.select(".copy-row input")] == [url]

    revoke = listed.select_one("main .panel form")["action"]
    assert "Nothing is public" in text(gm.post(revoke, follow=True))
    gm.post(address)
    assert status_of(url) == 404


def test_members_learn_that_a_record_is_public_but_not_its_address(d100):
    session = session_start(actor=d100.gm)
    record, player = d100.url("session_record", session.id), client_of(d100.player)
    assert "publicly" not in text(player.get(record))
    client_of(d100.gm).post(d100.url("session_publish", session.id))
    answer = player.get(record)
    assert "A GM has shared this publicly" in text(answer)
    assert PublicLink.objects.get().secret not in answer.text


def test_only_a_gm_publishes_and_only_what_is_open(d100):
    page = page_create(actor=d100.gm, title="Old Mill")
    with pytest.raises(PermissionDenied):
        page_publish(actor=d100.player, note_id=page.id)
    page_update(actor=d100.gm, note_id=page.id, readers=[d100.player.id])
    refusal = client_of(d100.gm).post(d100.url("page_publish", page.id))
    assert refusal.status_code == 400
    assert "Only a page that is for everyone" in text(refusal)
    plan = d100.campaign.sessions.create(planned_for=timezone.now())
    with pytest.raises(ValidationError, match="until it has started"):
        session_publish(actor=d100.gm, session_id=plan.id)


@pytest.mark.parametrize("how", ["for_gms", "readers"])
def test_closing_a_page_ends_its_link_for_good(d100, how):
    link = public_page(d100)
    page_update(actor=d100.player, note_id=link.page_id, title="New Mill")
    assert "New Mill" in text(visit(link))
    closing = {"for_gms": True} if how == "for_gms" else {"readers": [d100.player.id]}
    page_update(actor=d100.gm, note_id=link.page_id, **closing)
    page_update(actor=d100.gm, note_id=link.page_id, for_gms=False, readers=[])
    assert visit(link).status_code == 404


def test_a_page_that_was_closed_without_an_action_is_not_shown(d100):
    link = public_page(d100)
    Note.objects.update(for_gms=True)
    assert visit(link).status_code == 404


def test_deleting_a_page_or_its_campaign_ends_its_link(d100):
    first, second = public_page(d100), public_page(d100, title="Ford")
    page_delete(actor=d100.gm, note_id=first.page_id)
    assert [visit(each).status_code for each in (first, second)] == [404, 200]
    campaign_delete(actor=d100.gm, name=d100.campaign.name)
    campaign_restore(user=d100.gm.user, campaign_id=d100.campaign.id)
    assert visit(second).status_code == 404


def test_undoing_a_start_ends_the_link(d100):
    link = public_record(d100)
    note_write(actor=d100.gm, session_id=link.session_id, body="So that it stays as a plan.")
    session_undo_start(actor=d100.gm, session_id=link.session_id)
    session_start(actor=d100.gm, session_id=link.session_id)
    assert visit(link).status_code == 404


def test_in_an_archived_campaign_a_link_works_until_it_is_revoked(d100):
    link = public_page(d100)
    Campaign.objects.update(archived_at=timezone.now())
    assert visit(link).status_code == 200
    public_link_revoke(actor=d100.gm, link_id=link.id)
    assert visit(link).status_code == 404


def test_an_archive_has_no_link(d100):
    link = public_page(d100)
    lines = str(lines_of(exported(d100.gm)))
    assert "Old Mill" in lines
    assert link.secret not in lines


def test_the_api_makes_lists_and_revokes(d100):
    gm = Caller(d100.gm)
    page, session = page_create(actor=d100.gm, title="Old Mill"), session_start(actor=d100.gm)
    first = gm("POST", f"pages/{page.id}/public-link/", status=201)
    gm("POST", f"sessions/{session.id}/public-link/", status=201)
    assert (first["page"], first["session"], status_of(first["url"])) == (str(page.id), None, 200)
    assert [each["title"] for each in gm.results("public-links/")] == ["Session 1", "Old Mill"]
    Caller(d100.player).refused("GET", "public-links/", status=403)
    gm("DELETE", f"public-links/{first['id']}/", status=204)
    assert status_of(first["url"]) == 404
