import json
import subprocess
import sys

import pytest
from PIL import Image

from campaigns.pictures.uploads import COMMAND
from tests.pictures.samples import turned

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="Reads kB")]

# A child's peak starts at its parent's size, so a small parent has to stand between.
PEAK_OF = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


@pytest.mark.parametrize(
    ("mode", "name", "options"),
    [
        ("RGBA", "turned.png", {"exif": turned(6), "compress_level": 1}),
        ("P", "palette.gif", {"transparency": 0}),
        ("CMYK", "print.jpg", {}),
        ("RGB", "photo.webp", {"method": 0}),
    ],
)
def test_64_megapixels_take_under_300_mb(tmp_path, mode, name, options):
    Image.new(mode, (8000, 8000)).save(tmp_path / name, **options)
    command = [sys.executable, "-c", PEAK_OF, *COMMAND, json.dumps({"size": [512, 512]})]
    with (tmp_path / name).open("rb") as file:
        assert int(subprocess.check_output(command, stdin=file)) * 1024 < 300e6
