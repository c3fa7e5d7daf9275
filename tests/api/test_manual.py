"""Runs the examples in docs/api.md, and compares each with the answer printed under it."""

import json
import os
import re
import shutil
import subprocess

import pytest

from tests.api.routes import DOCS
from tests.support.cast import account, token_of

BLOCK = re.compile(r"^```(sh|json)\n(.*?)^```", re.DOTALL | re.MULTILINE)
# The manual has its reader keep these ids.
KEPT = {'/campaigns/"': "CAMPAIGN", '/characters/"': "CHARACTER"}


def run(command, env):
    """What the command prints, up to the point at which a stream has caught up."""
    lines = []
    shell = ["sh", "-c", f"exec {command}"]
    with subprocess.Popen(shell, env=env, stdout=subprocess.PIPE, encoding="utf-8") as curl:
        for line in curl.stdout:
            lines.append(line)
            if line == "event: ready\n":
                curl.terminate()
    return "".join(lines)


def cut_down_to(shown, answer):
    if isinstance(shown, dict):
        return {key: cut_down_to(part, answer[key]) for key, part in shown.items()}
    if isinstance(shown, list):
        return [cut_down_to(*pair) for pair in zip(shown, answer, strict=True)]
    return answer


def test_the_manuals_examples_do_what_it_says(site):
    if not shutil.which("curl"):
        give_up = pytest.fail if os.environ.get("ROLLBOOK_REQUIRE_SERVERS") else pytest.skip
        give_up("The manual’s examples need curl on the PATH.")
    env = {"PATH": os.environ["PATH"], "API": f"{site}/api/v1", "TOKEN": token_of(account("gm"))}
    printed = {}
    for language, block in BLOCK.findall((DOCS / "api.md").read_text(encoding="utf-8")):
        if language == "sh":
            printed[block] = output = run(block, env)
            env |= {name: json.loads(output)["id"] for end, name in KEPT.items() if end in block}
        else:
            assert cut_down_to(json.loads(block), json.loads(output)) == json.loads(block)

    (export,) = (text for command, text in printed.items() if "export.csv" in command)
    (stream,) = (text for command, text in printed.items() if "events/" in command)
    assert ("Grapple the guard" in export, "Zoë" in export) == (True, False)
    assert re.findall("^event: (.*)", stream, re.MULTILINE) == [
        *("session", "roll", "party", "roll", "ready")
    ]
