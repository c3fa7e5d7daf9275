"""A few of a log's messages as unsaved posts, so that a preview draws the real cards."""

from collections.abc import Iterator, Mapping

from django.utils.safestring import SafeString

from bridges.logs.messages import Message
from bridges.logs.storing.matches import Match, Matched, matchable_characters, matchable_members
from bridges.logs.storing.posts import speak_as
from bridges.logs.survey import Survey
from campaigns.models import Member
from scenes.models import Batch, BatchSpeaker, Post
from scenes.posts.imported.cards import preview_card


def sample_cards(
    viewer: Member, survey: Survey, matches: Mapping[str, Match]
) -> Iterator[SafeString]:
    campaign = viewer.campaign
    batch = Batch(campaign=campaign, tool=survey.tool)
    chosen = [matches.get(message.speaker, Match()) for message in survey.samples]
    characters = matchable_characters(campaign).in_bulk({each.character for each in chosen})
    members = matchable_members(campaign).in_bulk({each.member for each in chosen})
    for message, match in zip(survey.samples, chosen, strict=True):
        matched = Matched(characters.get(match.character), members.get(match.member))
        yield preview_card(viewer, _post(batch, message, matched))


def _post(batch: Batch, message: Message, matched: Matched) -> Post:
    post = Post(
        campaign=batch.campaign,
        created_at=message.at,
        is_emote=message.is_emote,
        is_whisper=message.is_private,
        text=message.text,
        told_by=BatchSpeaker(batch=batch, name=message.speaker, **vars(matched)),
        told_rolls=[roll.as_json() for roll in message.rolls],
    )
    speak_as(post, message, matched)
    return post
