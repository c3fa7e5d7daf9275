"""Storing and removing a batch's posts, and its speakers."""

from collections.abc import Mapping
from datetime import datetime
from uuid import UUID

from django.db import connection
from django.db.models import Sum

from accounts.tasks.kinds import Progress
from bridges.logs.messages import Message
from bridges.logs.storing.matches import Matched
from bridges.logs.storing.sessions import Calendar
from bridges.logs.storing.tally import Standing, Tally
from campaigns.actions.purging import rows_delete
from campaigns.inserting import inserting, new_row
from campaigns.models import Campaign
from scenes.models import Batch, BatchSpeaker, Post, SpeakerCount, Voice
from scenes.models.posts import IMPORTED, NARRATOR

NOBODY = Matched()


def speak_as(post: Post, message: Message, matched: Matched) -> None:
    """An NPC whom players have not met goes by the name that was told, which they have heard."""
    if message.voice == Voice.NARRATOR or not message.speaker:
        post.voice, post.speaker = Voice.NARRATOR, NARRATOR
    elif character := matched.character:
        post.voice, post.character_id = Voice.CHARACTER, character.id
        post.speaker = character.name if character.is_known else message.speaker
    elif matched.member:
        post.voice, post.speaker = Voice.SELF, ""
    else:
        post.voice, post.speaker = message.voice, message.speaker


def posts_store(
    batch: Batch,
    tally: Tally,
    matches: Mapping[str, Matched],
    calendar: Calendar,
    progress: Progress,
) -> None:
    speakers = {
        name: BatchSpeaker(batch=batch, name=name)
        for name, counts in tally.by_speaker.items()
        if counts.new
    }
    BatchSpeaker.objects.bulk_create(speakers.values())

    def post_of(at: datetime, message: Message) -> Post:
        values = {
            "campaign_id": batch.campaign_id,
            "session_id": calendar.session_at(at),
            "created_at": at,
            "is_emote": message.is_emote,
            "text": message.text,
            "is_whisper": message.is_private,
            "told_by_id": speakers[message.speaker].id,
            "told_id": tally.told_id(message),
            "told_rolls": [roll.as_json() for roll in message.rolls],
        }
        post = new_row(Post, values)
        speak_as(post, message, matches.get(message.speaker, NOBODY))
        post.index()
        return post

    done = 0
    with inserting() as inserter:
        for some in tally.again(Standing.NEW):
            for at, message in some:
                inserter.add(post_of(at, message))
            inserter.send()
            done += len(some)
            progress(done, tally.total.new)


def posts_make_private(campaign: Campaign, tally: Tally) -> set[UUID]:
    """Gives their speakers."""
    speakers = set()
    for some in tally.again(Standing.MADE_PRIVATE):
        told_ids = [tally.told_id(message) for _, message in some]
        posts = campaign.posts.filter(IMPORTED, told_id__in=told_ids)
        posts.update(is_whisper=True)
        speakers |= set(posts.values_list("told_by", flat=True))
    return speakers


def speakers_seat(batch: Batch, matches: Mapping[str, Matched]) -> None:
    """Under the campaign's lock, since a merge that came before it could not see these rows."""
    names = [name for name, matched in matches.items() if matched != NOBODY]
    speakers = list(batch.speakers.filter(name__in=names))
    for each in speakers:
        each.character, each.member = matches[each.name].character, matches[each.name].member
    BatchSpeaker.objects.bulk_update(speakers, ["character", "member"])


def posts_remove(batch: Batch, progress: Progress) -> None:
    counts = dict(batch.speakers.values_list("id", Sum("counts__posts", default=0)))
    done, total = 0, sum(counts.values())
    for speaker_id, count in counts.items():
        progress(done, total)
        rows_delete(Post.objects.filter(told_by=speaker_id))
        connection.check_constraints()
        done += count
    rows_delete(SpeakerCount.objects.filter(speaker__batch=batch))
    rows_delete(batch.speakers.all())
