"""The group's first evening, which it played in Foundry VTT and has brought along."""

import json
from datetime import timedelta
from io import BytesIO
from typing import Any

from bridges.actions.logs import log_import
from bridges.logs.formats.foundry.records import EMOTE, IN_CHARACTER, OUT_OF_CHARACTER
from bridges.logs.reading import read_log
from bridges.logs.storing.matches import Match
from rollbook.demo.table import Table

Record = dict[str, Any]

DAYS_AGO = 35  # A week before the campaign began here.
PAUSE = timedelta(minutes=11)


def says(name: str, content: str, style: int = IN_CHARACTER, **more: object) -> Record:
    return {"type": "base", "style": style, "speaker": {"alias": name}, "content": content, **more}


def rolls(name: str, flavour: str, *faces: int, bonus: int, sides: int = 20) -> Record:
    """Of two dice, it keeps the higher."""
    results = [{"result": face, "active": face == max(faces)} for face in faces]
    roll = {
        "formula": f"{len(faces)}d{sides}{'kh' if faces[1:] else ''} + {bonus}",
        "terms": [{"faces": sides, "results": results}],
        "total": max(faces) + bonus,
    }
    return says(name, "", flavor=flavour, rolls=[json.dumps(roll)])


EVENING = [
    says("Wren", "Can everyone see the map? I only have a grey square.", OUT_OF_CHARACTER),
    says("Postmistress", "Three carriers went up before you.<br>I have their mugs."),
    says("Marit", "What does it pay?"),
    rolls("Tolliver", "Persuasion: double rate", 6, bonus=3),
    says("Postmistress", "By the letter."),
    says("Tolliver", "Tolliver holds the top envelope up to the lamp.", EMOTE),
    rolls("Tolliver", "Stealth, with advantage", 4, 17, bonus=5),
    says("Postmistress", "She saw him do it, and is glad that somebody will.", whisper=["gm"]),
    rolls("Ede", "Lore: when did the beacon last go dark?", 19, bonus=5),
    says("Ede", "Never. Not for plague, and not for the king."),
    rolls("Marit", "Days of rations", 5, bonus=4, sides=6),
    says("Marit", "We leave at first light."),
]


def move_in(table: Table) -> None:
    """The postmistress is left as a name."""
    began = table.evening(-DAYS_AGO)
    dump = [
        {"_id": f"demo{place:012}", "timestamp": (began + place * PAUSE).timestamp() * 1000, **each}
        for place, each in enumerate(EVENING)
    ]
    marit, tolliver, ede = table.party
    with read_log(BytesIO(json.dumps(dump).encode())) as log:
        table.do(
            log_import,
            actor=table.gm,
            log=log,
            file_name="chat.json",
            speakers={
                "Marit": Match(marit.id),
                "Tolliver": Match(tolliver.id),
                "Ede": Match(ede.id),
                "Wren": Match(member=table.player_of(tolliver).id),
            },
            sessions=True,
        )
    table.all_attended(table.gm.campaign.sessions.get())
