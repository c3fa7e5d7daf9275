"""The decoding process's work, done in this one for speed."""

from io import BytesIO

import pillow_heif
import pytest
import pyvips
from PIL import Image, ImageChops, ImageOps

from campaigns.pictures.__main__ import shrunk
from campaigns.pictures.colours import in_srgb
from campaigns.pictures.terms import FORMATS, Frame, Refusal
from tests.pictures import samples
from tests.pictures.samples import corners, exif_of, saved, turned

FRAME = Frame((40, 30), focus=(0.1, 0.25))
ORIENTATION, RESOLUTION, EXIF_POINTER = 0x0112, 0x011A, 0x8769
TEXT, SHORT, LONG = 2, 3, 4


@pytest.fixture(params=[(64, 64), (500, 400)], ids=["small", "shrunk while decoding"])
def size(request):
    return request.param


def converted(content, frame=FRAME):
    return in_srgb(*shrunk(BytesIO(content), frame))


def colour(content):
    return pytest.approx(converted(content).convert("RGBA").getpixel((20, 15)), abs=4)


def difference(one, other):
    assert one.size == other.size
    return max(high for _, high in ImageChops.difference(one, other).getextrema())


def cropped(image, frame=FRAME):
    return ImageOps.fit(image, frame.size, Image.Resampling.LANCZOS, centering=frame.focus)


@pytest.mark.parametrize("size", [(1303, 907), (431, 1999), (9, 30), (1, 1), (5000, 3)])
def test_tiles_leave_no_seams(size):
    noise = Image.effect_noise(size, 15).convert("RGB")
    frame = Frame((512, 512), focus=(0.5, 0.25))
    assert difference(converted(saved(noise), frame), cropped(noise, frame)) <= 2


@pytest.mark.parametrize(
    ("size", "orientation", "result"),
    [
        ((900, 300), 1, (300, 100)),
        ((900, 300), 6, (67, 200)),
        ((20, 10), 1, (20, 10)),
        ((5000, 1), 1, (300, 1)),
    ],
)
def test_without_a_focus_a_picture_keeps_its_shape(size, orientation, result):
    content = saved(corners(size), exif=turned(orientation))
    assert converted(content, Frame((300, 200))).size == result


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "HEIF"])
def test_a_picture_is_turned_once_and_cropped_as_it_is_seen(kind, orientation):
    stored, exif = corners((192, 96)), turned(orientation)
    upright = ImageOps.exif_transpose(Image.open(BytesIO(saved(stored, exif=exif))))
    assert difference(converted(saved(stored, kind, exif=exif)), cropped(upright)) < 25


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_one_that_is_shrunk_while_decoding_is_turned_once_too(kind):
    stored = corners((1200, 600))
    upright = stored.rotate(-90, expand=True)
    assert difference(converted(saved(stored, kind, exif=turned(6))), cropped(upright)) < 25


def test_a_heic_in_tiles_with_the_turn_in_both_places_as_a_phone_writes_it():
    stored = corners((1001, 603))
    content = saved(stored, "HEIF", exif=turned(6), tile_size=512)
    info = pillow_heif.open_heif(content).info
    assert (b"irot" in content, "tiling" in info, info["exif"]) == (True, True, turned(6))
    assert difference(converted(content), cropped(stored.rotate(-90, expand=True))) < 25


@pytest.mark.parametrize(
    ("exif", "degrees"),
    [
        (b"Exif\0\0not TIFF", 0),
        (b"Exif\0\0MM\0*", 0),
        (turned(6)[:18], 0),
        (turned(0), 0),
        (turned(9), 0),
        (exif_of((ORIENTATION, TEXT, 2, b"6")), 0),
        (exif_of((ORIENTATION, SHORT, 1, b"\0\6"), (RESOLUTION, TEXT, 3, b"72")), -90),
        (exif_of((ORIENTATION, SHORT, 1, b"\0\6"), (EXIF_POINTER, LONG, 1, b"\xff" * 4)), -90),
    ],
    ids=range(8),
)
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_odd_exif_spoils_nothing(size, kind, exif, degrees):
    stored = corners(size)
    upright = stored.rotate(degrees, expand=True)
    assert difference(converted(saved(stored, kind, exif=exif)), cropped(upright)) < 25


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ([0x8080], (128, 128, 128, 255)),
        ([0x4040, 0x8080], (64, 64, 64, 128)),
        ([0xFFFF, 0x8080, 0], (255, 128, 0, 255)),
        ([0xFFFF, 0x8080, 0, 0x8080], (255, 128, 0, 128)),
    ],
)
def test_sixteen_bits_keep_their_shade(size, values, expected):
    image = (pyvips.Image.black(*size) + values).cast("ushort")
    image = image.copy(interpretation="rgb16" if len(values) > 2 else "grey16")
    assert colour(image.pngsave_buffer(bitdepth=16)) == expected


@pytest.mark.parametrize(("mode", "bands"), [("RGB;16", 3), ("I;16", 1)])
def test_a_ten_bit_heic_keeps_its_shade(mode, bands):
    file = BytesIO()
    pillow_heif.from_bytes(mode, (64, 64), b"\x80\x80" * bands * 64 * 64).save(file)
    assert colour(file.getvalue()) == (128, 128, 128, 255)


@pytest.mark.parametrize(
    ("mode", "fill", "kind", "options"),
    [
        *(("RGBA", (9, 9, 9, 0), kind, {}) for kind in ("PNG", "WEBP", "AVIF", "HEIF")),
        ("P", 0, "GIF", {"transparency": 0}),
        ("P", 0, "PNG", {"transparency": 0}),
        ("RGB", (1, 2, 3), "PNG", {"transparency": (1, 2, 3)}),
        ("I;16", 999, "PNG", {"transparency": 999}),
    ],
)
def test_what_was_clear_stays_clear(size, mode, fill, kind, options):
    picture = converted(saved(Image.new(mode, size, fill), kind, **options))
    assert picture.getchannel("A").getextrema() == (0, 0)


@pytest.mark.parametrize("kind", ["GIF", "PNG", "WEBP"])
def test_an_animation_gives_its_first_frame(kind):
    first, second = (Image.new("RGB", (200, 200), name) for name in ("red", "blue"))
    assert colour(saved(first, kind, save_all=True, append_images=[second])) == (255, 0, 0, 255)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "HEIF"])
def test_a_colour_profile_is_applied(size, kind):
    red = Image.new("RGB", size, (200, 0, 0))
    assert colour(saved(red, kind, icc_profile=samples.red_for_blue_profile())) == (0, 0, 200, 255)


@pytest.mark.parametrize(
    ("mode", "fill", "kind", "profile", "expected"),
    [
        ("RGBA", (200, 0, 0, 128), "PNG", samples.red_for_blue_profile, (0, 0, 200, 128)),
        ("L", 128, "JPEG", samples.linear_grey_profile, (188, 188, 188, 255)),
        ("LA", (128, 128), "PNG", samples.linear_grey_profile, (188, 188, 188, 128)),
        ("CMYK", (255, 0, 0, 0), "JPEG", samples.grey_inks_profile, (119, 119, 119, 255)),
        ("CMYK", (255, 0, 0, 0), "JPEG", bytes, (0, 255, 255, 255)),
    ],
)
def test_each_kind_of_colour_takes_its_own_profile(size, mode, fill, kind, profile, expected):
    assert colour(saved(Image.new(mode, size, fill), kind, icc_profile=profile())) == expected


@pytest.mark.parametrize(
    "profile",
    [b"not a profile", samples.red_for_blue_profile()[:200], samples.grey_inks_profile()],
    ids=["junk", "cut short", "for other colours"],
)
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "HEIF"])
def test_a_broken_profile_is_ignored(size, kind, profile):
    red = Image.new("RGB", size, (200, 0, 0))
    assert colour(saved(red, kind, icc_profile=profile)) == (200, 0, 0, 255)


@pytest.mark.parametrize("kind", FORMATS)
def test_half_a_file_is_refused(size, kind):
    content = saved(Image.effect_noise(size, 60).convert("RGB"), kind)
    with pytest.raises(SystemExit) as ended:
        converted(content[: len(content) // 2])
    assert ended.value.code == Refusal.UNREADABLE
