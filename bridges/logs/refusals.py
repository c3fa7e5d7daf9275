"""Why a file is not imported, and what to do about it."""

from pathlib import Path

from django.core.exceptions import ValidationError

from scenes.models.batches import BATCH_POSTS

LOG_MEGABYTES = 200

CONSOLE_LINE = (
    "saveDataToFile(JSON.stringify(game.messages.map(m => m.toObject())), "
    '"application/json", "chat.json")'
)
GET_THE_DUMP = (
    "To get a JSON dump, open the world as a GM, press F12, and run this line in the console "
    f"(from version 13, with “foundry.utils.” in front). It saves chat.json: {CONSOLE_LINE}"
)
SAVE_THE_PAGE = (
    "In Roll20, open the Chat Archive, choose “Show on One Page”, and save it as "
    "“Web Page, HTML only” (in Safari, “Page Source”)."
)
WHAT_IS_READ = "a saved Roll20 chat archive, or Foundry’s messages.db or JSON dump"

TEXT_EXPORT = (
    "This is Foundry’s text export. Nothing in it marks a whisper or a blind roll, so importing "
    f"it would publish secrets. {GET_THE_DUMP}"
)
LEVELDB = (
    "This is Foundry’s LevelDB folder, or a part of it, in which it keeps the chat from version "
    f"11. Only Foundry can read that reliably. {GET_THE_DUMP}"
)
EMPTY = (
    "This file is empty. So are some in Foundry’s LevelDB folder, which cannot be imported. "
    f"{GET_THE_DUMP}"
)
OTHER_DATABASE = (
    "This is one of Foundry’s other databases, such as users.db or actors.db, and has no chat in "
    "it. Choose messages.db, from the same folder."
)
REARRANGED = (
    "This file holds Foundry’s messages, but not as Foundry saves them: it has been rearranged, or "
    "has other text around them. Choose the original messages.db or JSON dump."
)
PASTED_TEXT = (
    "This looks like text copied from Roll20’s page. It has no ids or dates, and does not mark "
    f"every secret. {SAVE_THE_PAGE}"
)
WEB_ARCHIVE = f"This page was saved as a single-file web archive. {SAVE_THE_PAGE}"
CAMPAIGN_ARCHIVE = (
    "This is a Rollbook campaign archive, which becomes a campaign of its own. "
    "Import it from your home page."
)
PACKED = f"This file is compressed. Unpack it, and choose {WHAT_IS_READ}."
UTF_16 = "This file was saved as UTF-16. Save it as UTF-8, or choose the original."
UNKNOWN = f"This is not a chat log that Rollbook can read. Choose {WHAT_IS_READ}."


class LogError(ValidationError):
    def __init__(self, reason: str) -> None:
        super().__init__({"file": reason})


def too_large() -> LogError:
    return LogError(f"A log is at most {LOG_MEGABYTES} MB. Import this one in parts.")


def too_many() -> LogError:
    return LogError(f"A log holds at most {BATCH_POSTS:,} messages. Import this one in parts.")


def folder_refusal(folder: Path) -> LogError:
    """For the path of the LevelDB folder, of a world or its `data`, or of any other folder."""
    places = (folder, folder / "messages", folder / "data" / "messages")
    if any(any(place.glob("MANIFEST-*")) or any(place.glob("*.ldb")) for place in places):
        return LogError(LEVELDB)
    for database in folder / "messages.db", folder / "data" / "messages.db":
        if database.is_file():
            return LogError(f"This is a folder. Its chat is in {database}, so choose that.")
    return LogError(f"This is a folder. Choose a file: {WHAT_IS_READ}.")
