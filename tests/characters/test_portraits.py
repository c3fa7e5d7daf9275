import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from PIL import ExifTags, Image

from campaigns.actions.characters import character_copy
from campaigns.actions.portraits import portrait_encoded
from campaigns.models import Portrait
from campaigns.pictures import supervising, uploads
from tests.api.calls import Caller
from tests.pictures.samples import saved
from tests.support.cast import client_of, picture
from tests.support.html import soup, text


def upload(cast, character, content, **fields):
    file = SimpleUploadedFile("face.jpg", content)
    return client_of(cast.gm).post(
        cast.url("portrait_edit", character.id), {"picture": file, **fields}
    )


def test_a_photo_is_turned_upright_and_loses_its_metadata(d100):
    photo, exif = Image.new("RGB", (800, 800), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 400, 800))
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "A real name"
    upload(d100, d100.vex, saved(photo, "JPEG", exif=exif))
    content = client_of(d100.spectator).get(d100.url("portrait", d100.vex.id)).content
    portrait = Image.open(BytesIO(content))
    assert (portrait.format, portrait.size) == ("WEBP", (512, 512))
    assert portrait.getpixel((500, 10))[0] > 200
    assert b"A real name" not in content


def test_a_portrait_is_for_those_who_may_read_the_sheet(d100, outsider, client):
    upload(d100, d100.guard, saved(Image.new("P", (9, 30))))
    copy = character_copy(actor=d100.gm, character_id=d100.guard.id)
    url = d100.url("portrait", copy.id)
    clients = [*map(client_of, (d100.gm, d100.player, outsider)), client]
    assert [each.get(url).status_code for each in clients] == [200, 404, 404, 302]
    clients[0].post(d100.url("portrait_remove", copy.id))
    assert clients[0].get(url).status_code == 404


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a JPEG"),
        (lambda: saved(Image.effect_noise((99, 99), 50))[:900], "damaged"),
        (lambda: saved(Image.new("1", (8001, 8000))), "64 megapixels"),
        (lambda: saved(Image.new("1", (20_000, 20_000))), "64 megapixels"),
        (lambda: saved(Image.new("1", (1, 65_536))), "65,535 pixels"),
        (lambda: bytes(20 * 2**20 + 1), "20 MB"),
    ],
)
def test_what_is_not_a_usable_picture_is_refused(d100, make, reason):
    assert reason in text(upload(d100, d100.vex, make()), "#id_picture_error")


def test_a_phones_heic_is_offered_and_taken(d100):
    page = soup(client_of(d100.gm).get(d100.url("portrait_edit", d100.vex.id)))
    assert ".heic" in page.select_one("#id_picture")["accept"].split(",")
    assert upload(d100, d100.vex, saved(Image.new("RGB", (64, 64)), "HEIF")).status_code == 302


def by_page(cast, content):
    return upload(cast, cast.vex, content, once="one")


def by_api(cast, content):
    path = f"characters/{cast.vex.id}/portrait/"
    return Caller(cast.gm).send("PUT", path, content, Idempotency_Key="one")


@pytest.mark.parametrize(("send", "status"), [(by_page, 302), (by_api, 200)])
def test_decoding_holds_no_connection_and_the_key_still_counts(
    transactional_db, d100, monkeypatch, send, status
):
    held, convert = [], uploads._converted

    def watched(*arguments):
        held.append(connection.connection is not None)
        return convert(*arguments)

    monkeypatch.setattr(uploads, "_converted", watched)
    content = saved(Image.new("RGB", (8, 8)))
    assert send(d100, content).status_code == status
    assert held == [False]

    assert Portrait.objects.all().delete()[0] == 1
    assert send(d100, content).status_code == status
    assert not Portrait.objects.exists()


def test_pictures_are_decoded_one_at_a_time(monkeypatch):
    together = threading.Barrier(2, timeout=0.2)
    monkeypatch.setattr(uploads, "_converted", lambda *_: together.wait())
    with ThreadPoolExecutor(2) as threads:
        calls = [threads.submit(portrait_encoded, picture()) for _ in range(2)]
    assert all(isinstance(call.exception(), threading.BrokenBarrierError) for call in calls)


def test_nothing_is_decoded_for_someone_elses_character(d100, monkeypatch):
    monkeypatch.delattr(uploads, "_converted")
    Caller(d100.other_player)("PUT", f"characters/{d100.vex.id}/portrait/", b"a picture", 403)


@pytest.mark.parametrize(
    ("program", "seconds", "reason"),
    [
        ("import time; time.sleep(60)", 0.1, "too much time or memory"),
        ("import time; held = b'x' * 300_000_000; time.sleep(9)", 60, "too much time or memory"),
        ("import signal; signal.raise_signal(signal.SIGKILL)", 60, "damaged"),
    ],
)
def test_a_decoder_that_hangs_swells_or_dies(d100, monkeypatch, program, seconds, reason):
    monkeypatch.setattr(uploads, "COMMAND", (sys.executable, "-c", program))
    monkeypatch.setattr(supervising, "MOST_SECONDS", seconds)
    assert reason in text(upload(d100, d100.vex, b"a picture"), "#id_picture_error")
