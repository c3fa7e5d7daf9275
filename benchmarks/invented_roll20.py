"""Invented Roll20 archives of any length. The two shapes tell the same evenings."""

import json
from base64 import b64encode
from collections.abc import Iterator
from datetime import UTC, datetime
from random import Random
from typing import IO, NamedTuple

from benchmarks.seeding.stories import WEIGHTS, WORDS
from bridges.logs.formats.roll20.ids import DIGITS

FIRST_EVENING = int(datetime(2016, 1, 7, 19, tzinfo=UTC).timestamp() * 1000)
WEEK = 7 * 24 * 3600 * 1000
MESSAGES_AN_EVENING = 1_000
SPEAKERS = ("Odile (GM)", "Brannock", "Ysolde Marrow", "Tobin Reed", "Wren of the Fens")
KINDS = {"general": 50, "emote": 15, "desc": 5, "rollresult": 12, "template": 15, "whisper": 3}
TOP = b"""<!DOCTYPE html>
<html><head><meta charset="utf-8"><title>Chat Log for An Invented Game</title></head>
<body><div class="textchatcontainer" id="textchat"><div class="content">"""


class Throw(NamedTuple):
    sides: int
    faces: list[int]
    bonus: int

    @property
    def formula(self) -> str:
        return f"{len(self.faces)}d{self.sides}+{self.bonus}"

    @property
    def total(self) -> int:
        return sum(self.faces) + self.bonus


class Said(NamedTuple):
    id: str
    at: int
    kind: str
    who: str
    text: str
    hit: Throw
    damage: Throw


def write_drawn(file: IO[bytes], count: int) -> None:
    file.write(TOP)
    latest = ""
    for said in evenings(count):
        file.write(_drawn(said, is_continuation=said.who == latest).encode())
        latest = "" if said.kind in ("emote", "desc", "whisper") else said.who
    file.write(b"</div></div></body></html>\n")


def write_msgdata(file: IO[bytes], count: int) -> None:
    file.write(TOP + b'</div></div><script type="text/javascript">\nvar msgdata = "')
    waiting = b"[{"
    for number, said in enumerate(evenings(count)):
        record = json.dumps(_record(said), separators=(",", ":"))
        waiting += f'{"," if number else ""}"{said.id}":{record}'.encode()
        whole = len(waiting) - len(waiting) % 3  # Base 64 takes three bytes at a time.
        file.write(b64encode(waiting[:whole]))
        waiting = waiting[whole:]
    file.write(b64encode(waiting + b"}]") + b'";\n</script></body></html>\n')


def id_at(milliseconds: int, ending: str) -> str:
    return "".join(DIGITS[milliseconds >> shift & 63] for shift in range(42, -1, -6)) + ending


def evenings(count: int) -> Iterator[Said]:
    random = Random(20)
    for number in range(count):
        evening, turn = divmod(number, MESSAGES_AN_EVENING)
        at = FIRST_EVENING + evening * WEEK + turn * 12_000 + random.randrange(12_000)
        yield Said(
            id=id_at(at, "".join(random.choices(DIGITS, k=12))),
            at=at,
            kind=random.choices(list(KINDS), list(KINDS.values()))[0],
            who=random.choice(SPEAKERS),
            text=" ".join(random.choices(WORDS, cum_weights=WEIGHTS, k=random.randint(3, 25)))
            + ".",
            hit=Throw(20, [random.randint(1, 20)], random.randrange(8)),
            damage=Throw(6, [random.randint(1, 6), random.randint(1, 6)], random.randrange(4)),
        )


def _record(said: Said) -> dict[str, object]:
    record: dict[str, object] = {
        ".priority": said.at,
        "avatar": "/users/avatar/1/30",
        "content": said.text,
        "playerid": "-NrHyfucp7TAq6ER6m5R",
        "type": said.kind,
        "who": "" if said.kind == "desc" else said.who,
    }
    if said.kind == "whisper":
        record |= {"target": "gm", "target_name": "GM"}
    elif said.kind == "rollresult":
        record |= {"content": json.dumps(_result(said.hit)), "origRoll": said.hit.formula}
    elif said.kind == "template":
        record |= {
            "content": "{{name=Axe}} {{Hit=$[[0]]}} {{Damage=$[[1]]}} {{Reach=5 feet}}",
            "inlinerolls": [
                {"expression": throw.formula, "results": _result(throw)}
                for throw in (said.hit, said.damage)
            ],
            "rolltemplate": "default",
            "type": "general",
        }
    return record


def _result(throw: Throw) -> dict[str, object]:
    results = [{"v": face} for face in throw.faces]
    dice = {"type": "R", "dice": len(results), "sides": throw.sides, "results": results}
    parts = [dice, {"type": "M", "expr": f"+{throw.bonus}"}]
    return {"type": "V", "rolls": parts, "resultType": "sum", "total": throw.total}


def _drawn(said: Said, *, is_continuation: bool) -> str:
    spacer = '<div class="spacer"></div>'
    avatar = '<div class="avatar" aria-hidden="true"><img src="/users/avatar/1/30"></div>'
    heading = f'{spacer}{avatar}<span class="tstamp">January 07, 2016 7:00PM</span>'
    by = "" if is_continuation else f'{heading}<span class="by">{said.who}:</span>'
    kind, body = said.kind, by + said.text
    if kind == "emote":
        body = f"{avatar}{spacer}{said.who} {said.text}"
    elif kind == "desc":
        body = f"{spacer} {said.text}"
    elif kind == "whisper":
        kind, body = "private whisper", f'{heading}<span class="by">(From {said.who}):</span> '
        body += said.text
    elif kind == "rollresult":
        body = by + _drawn_roll(said.hit)
    elif kind == "template":
        fields = {"Hit": _inline(said.hit), "Damage": _inline(said.damage), "Reach": "5 feet"}
        rows = "".join(f"<tr><td>{name}</td><td>{text}</td></tr>" for name, text in fields.items())
        table = f"<table><caption>Axe</caption><tbody>{rows}</tbody></table>"
        kind, body = "general", f'{by}<div class="sheet-rolltemplate-default">{table}</div>'
    menu = f'<div id="menu{said.id}" class="flyout"></div>'
    return f'<div class="message {kind}" data-messageid="{said.id}">{body}{menu}</div>'


def _drawn_roll(throw: Throw) -> str:
    dice = "".join(
        f'<div class="diceroll d{throw.sides}"><div class="dicon"><div class="didroll">{face}</div>'
        '<div class="backing"></div></div></div>'
        for face in throw.faces
    )
    return (
        f'<div class="formula">rolling {throw.formula}</div><div class="clear"></div>'
        f'<div class="formula formattedformula"><div class="dicegrouping">({dice})</div>'
        f'+{throw.bonus}</div><strong>=</strong><div class="rolled">{throw.total}</div>'
    )


def _inline(throw: Throw) -> str:
    dice = "+".join(f"<span class=&quot;basicdiceroll&quot;>{face}</span>" for face in throw.faces)
    tooltip = f"Rolling {throw.formula} = ({dice})+{throw.bonus}"
    return f'<span class="inlinerollresult showtip" title="{tooltip}">{throw.total}</span>'
