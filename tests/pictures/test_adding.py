"""Uploading pictures, putting them in texts, and the room that they take."""

from datetime import timedelta
from io import BytesIO
from uuid import uuid4

import pytest
import time_machine
from bs4 import BeautifulSoup
from django.core.exceptions import ValidationError
from django.core.files.base import ContentFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from PIL import Image

from campaigns.actions.notes import page_create, page_update
from campaigns.excerpts import excerpt_of
from campaigns.rendering import preview_html
from rollbook.archive import format as archive_format
from scenes.actions.posts import post_write
from tests.api.calls import Caller
from tests.archive.support import content_of, exported, imported, lines_of
from tests.pictures.samples import saved
from tests.pictures.support import add, drawn, sees
from tests.support.cast import client_of, picture
from tests.support.html import soup, text
from wiki.actions.pictures import picture_add
from wiki.actions.showings import page_show, picture_show
from wiki.models import Picture
from wiki.pictures import encoding
from wiki.pictures.pruning import pictures_prune

BY_SCRIPT = {"HX-Request": "true"}


def rendered(viewer, markdown):
    return BeautifulSoup(preview_html(viewer, markdown), "html.parser")


def test_without_script_an_upload_gives_a_line_to_paste(d100):
    player, address = client_of(d100.player), d100.url("picture_add")
    assert soup(player.get(address)).select_one("input[type=file]")
    page = player.post(address, {"picture": picture(), "caption": "The [old] map"}, follow=True)
    added = Picture.objects.get()
    assert soup(page).select_one("#picture-line")["value"] == added.markdown("The [old] map")
    image = player.get(added.get_absolute_url())
    assert (image["Content-Type"], Image.open(BytesIO(image.content)).size) == (
        "image/webp",
        (8, 8),
    )


def test_a_script_gets_the_line_or_the_cause_and_a_retry_doubles_nothing(d100):
    def send(who, file):
        answer = client_of(who).post(d100.url("picture_add"), {"picture": file}, headers=BY_SCRIPT)
        return answer.status_code, answer.text

    first = send(d100.player, picture())
    assert send(d100.player, picture()) == first == (201, Picture.objects.get().markdown())
    status, problem = send(d100.player, ContentFile(b"<svg/>", name="map.svg"))
    assert (status, problem[:18]) == (400, "That is not a JPEG")
    assert send(d100.spectator, picture()) == (403, "Spectators can only watch.")


def test_the_api_adds_lists_gives_and_deletes(d100):
    player, gm = Caller(d100.player), Caller(d100.gm)
    added = player("POST", "pictures/", picture().read(), 201)
    assert (added["width"], added["markdown"]) == (8, f"![Picture]({added['url']})")
    assert player.results("pictures/") == [added]
    path = f"pictures/{added['id']}/"
    assert len(player.send("GET", path).content) == added["size"]
    player("DELETE", path, status=403)
    gm("DELETE", path, status=204)
    assert gm.results("pictures/") == []


def test_a_large_picture_keeps_its_shape_and_one_too_heavy_is_made_smaller(monkeypatch):
    def size():
        file = ContentFile(saved(Image.new("RGB", (5120, 40))))
        return encoding.encoded(file)[1:]

    assert size() == (2560, 20)
    monkeypatch.setattr(encoding, "STORED_MEGABYTES", 0)
    assert size() == (1600, 12)


@pytest.mark.parametrize("caption", ["Map", r"a [b] `c` | <d> \ *e* [[1d6]] ]("])
def test_a_picture_has_its_size_and_caption_and_opens_larger(d100, caption):
    added = add(d100.gm)
    page_create(actor=d100.gm, title="Mill", body=f"| A |\n|-|\n| {added.markdown(caption)} |")
    post = post_write(actor=d100.gm, text=added.markdown(caption))
    for address in d100.campaign.notes.get().get_absolute_url(), d100.url("table"):
        (image,) = soup(client_of(d100.player).get(address)).select("img.picture")
        assert image.attrs == {
            "class": ["picture"],
            "src": added.get_absolute_url(),
            "width": "40",
            "height": "30",
            "loading": "lazy",
            "alt": caption,
        }
        assert image.parent["href"] == added.page_url
    assert excerpt_of(post.text) == caption
    assert not post.rolls.exists()


def test_only_this_campaigns_pictures_are_loaded(d100, two_d10):
    own, foreign = add(d100.gm).get_absolute_url(), add(two_d10.gm).get_absolute_url()
    assert rendered(d100.gm, f'![](http://nas:8000{own} "Map")').img["src"] == own
    for address in foreign, "https://example.org/map.png":
        html = rendered(d100.gm, f"![Map]({address})")
        assert (html.img, html.a["href"]) == (None, address)
    assert rendered(d100.gm, f"`![Map]({own})`").img is None
    gone = rendered(d100.gm, f"![Map]({d100.url('picture', uuid4())})")
    assert gone.text.strip() == "Map (picture not available)"


def test_more_pictures_take_no_more_queries(d100):
    def queries(count):
        body = "\n".join(add(d100.gm).markdown() for _ in range(count))
        with CaptureQueriesContext(connection) as made:
            page_create(actor=d100.gm, title=f"Page {count}", body=body)
            assert len(rendered(d100.player, body).select("img")) == count
        return len(made)

    assert queries(1) == queries(8)


def test_a_gm_sees_what_takes_the_room_and_frees_it(d100, settings):
    settings.ROLLBOOK_PICTURES_MEGABYTES = 1
    heavy, light = add(d100.player), add(d100.player)
    Picture.objects.filter(id=heavy.id).update(size=2**20 - light.size)
    page_create(actor=d100.player, title="Loot", body=heavy.markdown())
    with pytest.raises(ValidationError, match="take at most 1 MB"):
        add(d100.player)

    gm = client_of(d100.gm)
    listed = soup(gm.get(d100.url("pictures"), {"order": "largest"})).select(".picture-list li")
    assert [(each.a["href"], "Not used" in each.text) for each in listed] == [
        (heavy.page_url, False),
        (light.page_url, True),
    ]
    assert "Loot" in text(gm.get(heavy.page_url), "main ul")
    gm.post(d100.url("picture_delete", heavy.id))
    assert sees(d100.player, add(d100.player))


def test_only_what_nothing_has_used_for_a_week_is_pruned(d100):
    def prune(days):
        with time_machine.travel(timezone.now() + timedelta(days=days)):
            pictures_prune()
        return set(Picture.objects.all())

    gm, drafted = d100.gm, drawn()
    in_a_draft = picture_add(actor=gm, encoded=drafted)
    unused, hidden, earlier, posted, shown = (add(gm) for _ in range(5))
    page = page_create(actor=gm, title="Mill", body=earlier.markdown())
    page_update(actor=gm, note_id=page.id, body=f"::: secret\n{hidden.markdown()}\n:::")
    post_write(actor=gm, text=posted.markdown())
    picture_show(actor=gm, picture_id=shown.id)

    assert unused in prune(30)
    picture_add(actor=gm, encoded=drafted)
    assert prune(38) == {in_a_draft, hidden, earlier, posted, shown}
    page.versions.all().delete()
    prune(39)
    assert prune(47) == {hidden, posted, shown}


def test_an_archive_carries_pictures_and_showings_however_heavy(d100, monkeypatch):
    gm, added = d100.gm, add(d100.gm, (900, 900))
    page = page_create(actor=gm, title="Mill", body=added.markdown())
    post_write(actor=gm, text=add(gm).markdown(), to=[d100.player.id])
    page_show(actor=gm, note_id=page.id)
    picture_show(actor=gm, picture_id=added.id, to=d100.player.id, caption="Map")
    noise = saved(Image.effect_noise((1200, 1200), 100), "WEBP", lossless=True, method=0)
    assert len(noise) > 2**20
    picture_add(actor=gm, encoded=encoding.Encoded.of(noise))
    monkeypatch.setattr(archive_format, "MOST_HEAVY_MEGABYTES", 0)

    content = exported(gm)
    copy = imported(gm.user, content)
    assert content_of(lines_of(exported(copy))) == content_of(lines_of(content))
    members, post = copy.campaign.members, copy.campaign.posts.get()
    assert rendered(members.get(name="other"), copy.campaign.notes.get().body).img["width"] == "900"
    assert rendered(members.get(name="player"), post.text).img
    assert not rendered(members.get(name="other"), post.text).img
