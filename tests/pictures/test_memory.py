import json
import subprocess
import sys
from dataclasses import asdict

import pytest
from PIL import Image

from campaigns.actions import portraits
from campaigns.pictures.supervising import MOST_MEMORY
from campaigns.pictures.uploads import COMMAND
from tests.pictures.samples import turned
from wiki.pictures import encoding

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="Reads kB")]

SQUARE = (8000, 8000)
# A child's peak starts at its parent's size, so a small parent has to stand between.
PEAK_OF = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


@pytest.mark.parametrize(
    ("mode", "size", "name", "options"),
    [
        ("RGBA", SQUARE, "turned.png", {"exif": turned(6), "compress_level": 1}),
        ("RGBA", (65_535, 976), "held-whole.png", {"compress_level": 1}),
        ("P", SQUARE, "palette.gif", {"transparency": 0}),
        ("CMYK", SQUARE, "print.jpg", {}),
        ("RGB", SQUARE, "photo.webp", {"method": 0}),
    ],
)
def test_64_megapixels_take_under_300_mb(tmp_path, mode, size, name, options):
    Image.new(mode, size).save(tmp_path / name, **options)
    for frame in portraits.FRAME, encoding.FRAME:
        command = [sys.executable, "-c", PEAK_OF, *COMMAND, json.dumps(asdict(frame))]
        with (tmp_path / name).open("rb") as file:
            assert int(subprocess.check_output(command, stdin=file)) * 1024 < MOST_MEMORY < 300e6
