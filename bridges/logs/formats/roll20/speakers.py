"""Who said a message, from the name that Roll20 put on it."""

from typing import NamedTuple

from scenes.models import Voice

GM_MARK = " (GM)"


class Speaker(NamedTuple):
    name: str
    voice: Voice


NARRATOR = Speaker("", Voice.NARRATOR)


def speaker_named(name: str) -> Speaker:
    """Roll20 marks a GM who speaks as no character, and only on some kinds of message."""
    name = " ".join(name.split())
    if name.endswith(GM_MARK):
        return Speaker(name.removesuffix(GM_MARK), Voice.SELF)
    return Speaker(name, Voice.CHARACTER) if name else NARRATOR


def addressed(text: str, listener: str) -> str:
    """An imported whisper is for GMs and has no listeners, so its words say whom it was for."""
    return f"(To {listener.removesuffix(GM_MARK)}) {text}".rstrip() if listener else text
