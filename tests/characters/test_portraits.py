from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ExifTags, Image

from campaigns.actions.characters import character_copy
from tests.support.cast import client_of
from tests.support.html import text


def saved(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def upload(cast, character, content):
    picture = SimpleUploadedFile("face.jpg", content)
    return client_of(cast.gm).post(cast.url("portrait_edit", character.id), {"picture": picture})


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
        (lambda: bytes(20 * 2**20 + 1), "20 MB"),
    ],
)
def test_what_is_not_a_usable_picture_is_refused(d100, make, reason):
    assert reason in text(upload(d100, d100.vex, make()), "#id_picture_error")
