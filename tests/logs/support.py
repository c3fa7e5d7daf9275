"""Imported posts, stored without a file."""

from datetime import UTC, datetime, timedelta
from uuid import uuid4

from campaigns.actions.tools import tool_use
from scenes.models import Post, Voice
from scenes.models.batches import BATCHES_TOOL
from scenes.models.posts import NARRATOR, POSTS_TOOL
from scenes.posts.imported.counts import speakers_count
from scenes.posts.told import ToldDie, ToldRoll

LONG_AGO = datetime(2021, 5, 14, 19, tzinfo=UTC)
AXE = ToldRoll("2d20kh1+5", 17, (ToldDie(20, 12), ToldDie(20, 3, is_dropped=True)), "Axe: Hit")


def batch_of(gm, tool="Roll20"):
    """An empty batch. `told` adds to it."""
    campaign = gm.campaign
    campaign.refresh_from_db(fields=["tools_used"])
    for key in POSTS_TOOL, BATCHES_TOOL:
        tool_use(campaign, key)
    return campaign.batches.create(
        tool=tool, imported_by=gm, created_at=campaign.clock, file_name="chat.html"
    )


def told(batch, name, text="", *rolls, member=None, character=None, private=False, **fields):
    """Store a message, a minute after the campaign's last. Without a name it is narration."""
    speaker, _ = batch.speakers.get_or_create(
        name=name, defaults={"member": member, "character": character}
    )
    shown = speaker.character.name if speaker.character else "" if speaker.member else name
    given = {
        "created_at": LONG_AGO + timedelta(minutes=batch.campaign.posts.count()),
        "voice": Voice.CHARACTER if name else Voice.NARRATOR,
        "speaker": shown if name else NARRATOR,
        "told_id": f"roll20:{uuid4().hex}",
    }
    post = Post(
        campaign=batch.campaign,
        character=speaker.character,
        text=text,
        is_whisper=private,
        told_by=speaker,
        told_rolls=[roll.as_json() for roll in rolls],
        **given | fields,
    )
    post.index()
    post.save()
    speakers_count(batch.speakers.filter(id=speaker.id))
    return post
