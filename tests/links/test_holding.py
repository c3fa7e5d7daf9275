"""A link keeps its target, whatever becomes of the names."""

import random

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from campaigns.actions.campaigns import campaign_update
from campaigns.actions.characters import character_create, character_delete, character_update
from campaigns.actions.notes import page_delete
from campaigns.actions.plans import session_plan
from campaigns.actions.sessions import session_end, session_start, session_undo_start
from campaigns.rendering import html_for
from scenes.actions.posts import post_edit, post_write
from scenes.posts.cards import post_card
from tests.archive.support import exported, imported, lines_of
from tests.links.support import change, leads, links_in, urls, write
from wiki.access.links import linking_to
from wiki.links import names
from wiki.links.syntax import written
from wiki.models import Link, Name
from wiki.texts import NOTES


@pytest.fixture
def mill(d100):
    return write(d100.gm, "Old Mill")


def test_through_a_rename_an_edit_and_a_new_holder_of_the_name(d100, mill):
    notes = write(d100.player, "Notes", "[[Old Mill]]")
    change(d100.gm, mill, title="Ruin")
    other = write(d100.gm, "Old Mill")
    change(d100.player, notes, body="Back to [[old mill|the mill]], or [[Ruin]]")
    assert leads(d100.player, notes) == urls(mill, mill)
    assert leads(d100.player, write(d100.player, "Later", "[[Old Mill]]")) == urls(other)
    page_delete(actor=d100.gm, note_id=mill.id)
    assert leads(d100.player, notes) == [other.get_absolute_url(), "+Ruin"]


def test_one_that_was_made_before_its_page(d100):
    notes = write(d100.gm, "Notes", "[[Tower]]")
    tower = change(d100.gm, write(d100.gm, "Tower"), title="Spire")
    assert leads(d100.player, notes) == urls(tower)
    assert leads(d100.player, write(d100.gm, "Later", "[[Tower]]")) == ["+Tower"]


def test_a_similar_title_takes_only_later_links(d100):
    wine = write(d100.gm, "Rosé")
    before = write(d100.gm, "Before", "[[Rose]]")
    flower = write(d100.gm, "Rose")
    after = write(d100.gm, "After", "[[Rose]] [[Rosé]]")
    assert leads(d100.gm, before) + leads(d100.gm, after) == urls(wine, flower, wine)


def test_when_a_secret_block_is_opened(d100, mill):
    notes = write(d100.gm, "Notes", "::: secret\n[[Old Mill]]\n:::")
    change(d100.gm, mill, title="Ruin")
    change(d100.gm, notes, body="[[Old Mill]]")
    assert leads(d100.player, notes) == urls(mill)


def test_in_a_post_and_a_description(d100, mill):
    post = post_write(actor=d100.player, text="[[Old Mill]]")
    campaign = campaign_update(actor=d100.gm, description="[[Old Mill]]")
    change(d100.gm, mill, title="Ruin")
    post = post_edit(actor=d100.player, post_id=post.id, text="To the [[Old Mill]]")
    for html in (post_card(d100.player, post), html_for(d100.player, campaign)):
        assert links_in(html) == [("Old Mill", mill.get_absolute_url())]


def test_to_a_character(d100):
    kit = character_create(actor=d100.gm, name="Kit")
    notes = write(d100.gm, "Notes", "[[Kit]] [[Kat]]")
    character_update(actor=d100.gm, character_id=kit.id, name="Kat")
    assert leads(d100.player, notes) == urls(kit, kit)
    character_delete(actor=d100.gm, character_id=kit.id)
    assert leads(d100.player, notes) == ["+Kit", "+Kat"]


def test_to_a_session_by_its_number_or_title(d100):
    gm = d100.gm
    notes = write(gm, "Notes", "[[The gate]] [[session 1]] [[Session 1: The gate]]")
    [plan] = session_plan(actor=gm, planned_for=gm.campaign.clock, title="The gate")
    assert leads(d100.player, notes)[:2] == [plan.get_absolute_url(), "+session 1"]
    session_start(actor=gm, session_id=plan.id)
    assert leads(d100.player, notes) == urls(plan) * 3
    session_undo_start(actor=gm, session_id=plan.id)
    first = session_start(actor=gm)
    session_end(actor=gm, session_id=first.id)
    assert leads(d100.player, notes) == urls(plan, first, plan)


def test_former_names_are_kept_only_for_links_and_only_so_many(d100, mill, monkeypatch):
    monkeypatch.setattr(names, "FORMER_NAMES", 2)
    write(d100.gm, "Notes", "[[a]] [[b]] [[c]]")
    for title in "abcde":
        change(d100.gm, mill, title=title)
    assert {name.spelling for name in Name.objects.filter(page=mill)} == {"b", "c", "e"}


def test_through_an_archive(d100, mill):
    first, second = write(d100.gm, "Twin"), write(d100.gm, "Twin", "Second")
    text = f"[[Old Mill]] [[Twin]] {written('Twin', names.first_mark(second))} [[Vex]]"
    write(d100.gm, "Notes", text)
    post_write(actor=d100.gm, text=text)
    change(d100.gm, mill, title="Ruin")
    write(d100.gm, "Old Mill")
    content = exported(d100.gm)
    gm = imported(d100.gm.user, content)
    pages = gm.campaign.notes
    twins = (pages.get(title="Twin", body=each.body) for each in (first, second))
    expected = urls(pages.get(title="Ruin"), *twins, gm.campaign.characters.get(name="Vex"))
    assert leads(gm, pages.get(title="Notes")) == expected
    assert [url for _, url in links_in(post_card(gm, gm.campaign.posts.get()))] == expected
    assert Link.objects.filter(campaign=gm.campaign).count() == 8
    assert len(lines_of(exported(gm))) == len(lines_of(content))


def test_an_upgrade_finds_the_names_and_the_links(d100, mill):
    session_start(actor=d100.gm, title="The gate")
    write(d100.gm, "Notes", "[[old mill]] `[[code]]`\n\n::: secret\n[[Vex]]\n:::")
    campaign_update(actor=d100.gm, description="[[Session 1]]")

    def rows():
        return (
            set(
                Name.objects.values_list("page", "character", "session", "spelling", "key", "mark")
            ),
            set(Link.objects.values_list("note", "entry_id", "is_secret", "spelling", "key")),
        )

    expected = rows()
    loader = MigrationExecutor(connection).loader
    [fill] = next(
        each for each in loader.graph.nodes.values() if "fill_names" in each.name
    ).operations
    with connection.schema_editor() as editor:
        for step in (fill.reverse_code, fill.code):
            step(loader.project_state().apps, editor)
    assert rows() == expected


@pytest.mark.parametrize("seed", range(3))
def test_backlinks_agree_with_where_links_lead(d100, seed):
    draw, titles, pages, notes = random.Random(seed), ["Rose", "Rosé", "Mill"], [], []
    for _ in range(8):
        pages.append(write(d100.gm, draw.choice(titles), for_gms=draw.random() < 0.3))
        for mark in ("", names.first_mark(draw.choice(pages))):
            notes.append(write(d100.gm, "Notes", written(draw.choice(titles), mark)))
        change(d100.gm, draw.choice(pages), title=draw.choice(titles))
    for viewer in (d100.gm, d100.player):
        viewer.campaign.refresh_from_db()
        forward = {(note, *leads(viewer, note)) for note in notes}
        back = {(n, *urls(page)) for page in pages for n in linking_to(viewer, page, NOTES)}
        assert back
        assert back == {(note, url) for note, url in forward if not url.startswith("+")}
