"""Invented pages of Roll20's archive, in the markup of real ones."""

import json
from base64 import b64encode
from html import escape
from io import BytesIO
from itertools import count

from benchmarks.invented_roll20 import id_at
from bridges.logs.formats.roll20.archive import read_archive

_moments = count(1_710_000_000_000, 1_000)


def new_id():
    return id_at(next(_moments), "abcdefghijkl")


def read(page):
    return list(read_archive(BytesIO(page.encode() if isinstance(page, str) else page)))


def drawn(body, kind="general", by=None):
    heading = (
        '<div class="spacer"></div><div class="avatar"><img src="/users/avatar/1/30"></div>'
        f'<span class="tstamp">7:30PM</span><span class="by">{by}:</span>'
    )
    return (
        f'<div class="message {kind}" data-messageid="{new_id()}">'
        f'{heading if by else ""}{body}<div class="flyout"></div></div>'
    )


def drawn_dice(*dice):
    """Each is its classes and what it shows."""
    each = (
        f'<div class="diceroll {classes}"><div class="dicon"><div class="didroll">{shown}</div>'
        '<div class="backing"></div></div>+</div>'
        for classes, shown in dice
    )
    return f'<div class="dicegrouping">({"".join(each)})</div>'


def drawn_roll(heading, dice, total=None):
    rolled = "" if total is None else f'<strong>=</strong><div class="rolled">{total}</div>'
    return (
        f'<div class="formula">{heading}</div><div class="clear"></div>'
        f'<div class="formula formattedformula">{dice}</div>{rolled}'
    )


def tooltip_dice(*faces):
    """A face in a list was dropped."""
    each = (
        f'<span class="basicdiceroll dropped">{face[0]}</span>'
        if isinstance(face, list)
        else f'<span class="basicdiceroll">{face}</span>'
        for face in faces
    )
    return f"({'+'.join(each)})"


def inline(tooltip, total, attribute="title"):
    return f'<span class="inlinerollresult showtip" {attribute}="{escape(tooltip)}">{total}</span>'


def script(source):
    source = source.encode() if isinstance(source, str) else source
    return (
        f'<script type="text/javascript">\nvar msgdata = "{b64encode(source).decode()}";</script>'
    )


def msgdata(*records):
    return script(json.dumps([{new_id(): each for each in records}]))


def record(content="Hello.", kind="general", **fields):
    content = json.dumps(content) if isinstance(content, dict) else content
    return {"type": kind, "who": "Brannock", "playerid": "-P", "content": content} | fields


def dice(sides, *faces, **fields):
    results = [
        {"v": face[0], "d": True} if isinstance(face, list) else {"v": face} for face in faces
    ]
    return {"type": "R", "dice": len(faces), "sides": sides, "results": results} | fields


def result(total, *parts):
    return {"type": "V", "rolls": list(parts), "resultType": "sum", "total": total}


def inline_entry(expression, total, *parts):
    return {"expression": expression, "results": result(total, *parts)}
