"""What a GM meant as a secret is not published for a slip of the hand."""

import pytest
from django.core.exceptions import ValidationError

from campaigns.actions.campaigns import campaign_create, campaign_update
from campaigns.actions.notes import page_create
from campaigns.models import Note
from scenes.actions.posts import post_edit, post_write
from tests.edits.test_stale_pages import Tab
from tests.links.support import suggested
from tests.support.cast import client_of
from tests.support.html import soup, text

BLOCK = "::: secret\nHe drowned.\n:::"


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("::: secert\nHe drowned.\n:::", 1),
        (":: secret\nHe drowned.\n::", 1),
        ("A mill.\n- ::: gm He drowned. :::", 2),
        ("A mill. ::: secret He\ndrowned.\n:::", 3),
        (f"{BLOCK}\nSo did she.\n:::", 5),
    ],
)
def test_the_editor_refuses_a_mistyped_block_and_keeps_the_text(d100, typed, line):
    page = page_create(actor=d100.gm, title="Mill", body="Old")
    tab = Tab(d100.gm, page.edit_url)
    assert f"line {line} belong to no secret block" in text(tab.save(body=typed), "#id_body_error")
    assert soup(tab.page).textarea.text.strip() == typed
    assert Note.objects.get().body == "Old"
    tab.save(body=BLOCK)
    assert Note.objects.get().body == BLOCK


@pytest.mark.parametrize("typed", ["\\::: note", "```\n:::\n```", f"{BLOCK}\n\n::: old"])
def test_colons_that_are_escaped_or_in_code_or_were_there_are_saved(d100, typed):
    page = page_create(actor=d100.player, title="Mill", body="::: old")
    Tab(d100.gm, page.edit_url).save(body=typed)
    assert Note.objects.get().body == typed


def test_a_gms_post_takes_no_block(d100):
    post = post_write(actor=d100.gm, text="A mill.")
    with pytest.raises(ValidationError, match="A post has no secret blocks"):
        post_write(actor=d100.gm, text=f"A mill.\n{BLOCK}")
    with pytest.raises(ValidationError, match="A post has no secret blocks"):
        post_edit(actor=d100.gm, post_id=post.id, text=BLOCK)


def test_the_description_takes_no_block(d100):
    with pytest.raises(ValidationError, match="description has no secret blocks"):
        campaign_update(actor=d100.gm, description=BLOCK)
    with pytest.raises(ValidationError, match="description has no secret blocks"):
        campaign_create(user=d100.gm.user, name="Next", system="d100", description=BLOCK)


@pytest.mark.parametrize(
    ("body", "for_gms", "starts_secret"),
    [
        ("[[Lair]]", False, False),
        ("[[Lair]]", True, True),
        ("::: secret\n[[Lair]]\n:::", False, True),
    ],
)
def test_a_page_that_only_secrets_link_to_starts_as_one(d100, body, for_gms, starts_secret):
    page = page_create(actor=d100.gm, title="Mill", body=body, for_gms=for_gms)
    link = soup(client_of(d100.gm).get(page.get_absolute_url())).select_one("a.missing")
    Tab(d100.gm, link["href"]).save()
    assert Note.objects.get(title="Lair").for_gms == starts_secret

    assert Tab(d100.player, link["href"]).data["title"] == ["Lair"]


def test_a_gm_is_told_which_suggestion_is_a_secret(d100):
    page_create(actor=d100.gm, title="Lair", category="Place", for_gms=True)
    assert [each["kind"] for each in suggested(d100, d100.gm, "lair")] == ["Place, GMs only"]
