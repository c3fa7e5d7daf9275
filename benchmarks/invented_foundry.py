"""Invented Foundry logs of any length, of the evenings that `invented_roll20` tells."""

import json
from typing import IO

from benchmarks.invented_roll20 import Said, Throw, evenings

USER = "9QCXcfWffQqdBWJ4"
SPEAKER = {"scene": "iysGj3HeZhRhowXG", "token": "CyAlwKCuOLcFOwse", "actor": "wigrYUUrXi0s1Rzk"}
OTHER, IN_CHARACTER, EMOTE, WHISPER, ROLL = 0, 2, 3, 4, 5
TYPES = {"general": IN_CHARACTER, "emote": EMOTE, "desc": OTHER, "whisper": WHISPER}
CARD = (
    '<div class="chat-card item-card" data-item-id="i4l24sbmNCqzqYvg"><header class="card-header">'
    '<img src="icons/weapons/axe.webp" width="36" height="36"><h3 class="item-name">Axe</h3>'
    '</header><div class="card-content"><p>{}</p></div><footer class="card-footer">'
    "<span>Martial Melee</span><span>Reach 5 feet</span></footer></div>"
)


def write_database(file: IO[bytes], count: int) -> None:
    """Version 10's messages.db."""
    for said in evenings(count):
        record = _record(said) | {"user": USER, "type": TYPES.get(said.kind, ROLL)}
        file.write(json.dumps(record).encode() + b"\n")


def write_dump(file: IO[bytes], count: int) -> None:
    """Version 12's JSON."""
    for number, said in enumerate(evenings(count)):
        stats = {"coreVersion": "12.331", "createdTime": said.at, "lastModifiedBy": USER}
        style = TYPES.get(said.kind, OTHER) % WHISPER
        record = _record(said) | {"author": USER, "type": "base", "style": style, "_stats": stats}
        file.write((b"," if number else b"[") + json.dumps(record).encode())
    file.write(b"]")


def _record(said: Said) -> dict[str, object]:
    record: dict[str, object] = {
        "_id": said.id[-16:],
        "timestamp": said.at,
        "speaker": SPEAKER | {"alias": said.who},
        "content": said.text,
        "whisper": [USER] if said.kind == "whisper" else [],
        "blind": False,
        "rolls": [],
        "flags": {},
    }
    if said.kind == "rollresult":
        record |= {"content": str(said.hit.total), "flavor": "Climb", "rolls": [_roll(said.hit)]}
    elif said.kind == "template":
        rolls = [_roll(said.hit), _roll(said.damage)]
        record |= {"content": CARD.format(said.text), "flavor": "Axe", "rolls": rolls}
    return record


def _roll(throw: Throw) -> str:
    results = [{"result": face, "active": True} for face in throw.faces]
    terms: list[dict[str, object]] = [
        {"class": "Die", "number": len(results), "faces": throw.sides, "results": results},
        {"class": "OperatorTerm", "operator": "+"},
        {"class": "NumericTerm", "number": throw.bonus},
    ]
    terms = [{"options": {}, "evaluated": True, **term} for term in terms]
    return json.dumps(
        {"class": "Roll", "formula": throw.formula, "terms": terms, "total": throw.total}
    )
