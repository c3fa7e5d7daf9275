"""Who sees a post.

An open one is for every member, and a whisper for its author, its listeners and the GMs. Once it is
withdrawn or hidden only GMs read it, its author is left a stub, and anyone else sees nothing.

An imported post has no author and no listeners, whoever its speaker was matched to.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.shortcuts import get_object_or_404
from django.urls import reverse

from campaigns.access.characters import current_characters, known_characters
from campaigns.access.roles import require_gm
from campaigns.models import Campaign, Character, Member, Portrait, Role
from campaigns.models.campaigns import Posting
from campaigns.models.characters import initial_of
from campaigns.names import NAMING_FIELDS, distinct_names
from rolls.access.roll_view import SeenRoll
from scenes.access.imported_posts import SeenImport, name_behind, see_import
from scenes.models import BatchSpeaker, Post, Voice

STANDING = Q(withdrawn_at=None, hidden_at=None)
# What a post's card needs of its character, without the sheet.
FACE_FIELDS = ("campaign", "name", "is_npc", "introduced", "portrait_at")
TOLD_FIELDS = ("name", "batch__tool", "member__name")


@dataclass(frozen=True)
class Person:
    id: UUID
    name: str


@dataclass(frozen=True)
class SeenPost:
    id: UUID
    campaign_id: UUID
    url: str
    session_id: UUID | None
    scene: str
    created_at: datetime
    author: Person | None
    imported: SeenImport | None  # It has this or an author.
    voice: str
    speaker: str
    character_id: UUID | None  # None too for an NPC whom this viewer has yet to meet.
    portrait_url: str
    is_emote: bool
    text: str  # Empty in a stub.
    mentions: tuple[str, ...]  # Each `@name` in the text that found a member, as it was typed.
    is_whisper: bool
    to: tuple[Person, ...]
    edited_at: datetime | None
    is_withdrawn: bool
    is_hidden: bool
    is_own: bool
    mentions_viewer: bool
    can_edit: bool
    can_withdraw: bool
    can_restore: bool
    can_hide: bool  # Or show again.
    can_see_versions: bool
    rolls: tuple[SeenRoll, ...] = ()  # Read only for the API. A card has chips.

    @property
    def initial(self) -> str:
        return initial_of(self.speaker)

    @property
    def gap_after_name(self) -> str:
        """In an imported emote, which may go on with `'s`."""
        return "" if self.text[:1] in "'’," else " "


@dataclass(frozen=True)
class SeenVersion:
    id: UUID
    text: str
    replaced_at: datetime


@dataclass(frozen=True)
class Speaker:
    """A character that someone can speak as."""

    id: UUID
    name: str  # With namesakes told apart.
    is_npc: bool
    is_secret: bool  # An open post would tell the players of them.


def why_silent(viewer: Member) -> str:
    """Why they cannot post, or nothing if they can."""
    campaign = viewer.campaign
    if campaign.archived_at:
        return "This campaign is archived, so it is read-only."
    if campaign.posting == Posting.NOBODY:
        return "Posts are turned off in this campaign."
    if campaign.posting == Posting.PLAYERS and viewer.role == Role.SPECTATOR:
        return "Posts are turned off for spectators in this campaign."
    return ""


def can_post(viewer: Member) -> bool:
    """The shared display's viewer is nobody, and never can."""
    return viewer.user_id is not None and not why_silent(viewer)


def require_posting(viewer: Member) -> None:
    if reason := why_silent(viewer):
        raise PermissionDenied(reason)


def speakers_of(viewer: Member) -> list[Speaker]:
    """Besides these, anyone speaks as themselves, and a GM as the narrator."""
    if viewer.role == Role.SPECTATOR:
        return []
    characters = current_characters(viewer).filter(retired_at=None)
    if not viewer.is_gm:
        characters = characters.filter(player=viewer)
    characters = characters.only(*NAMING_FIELDS, "introduced")
    names = distinct_names(characters)
    return [Speaker(each.id, names[each.id], each.is_npc, not each.is_known) for each in characters]


def posts_meant_for(viewer: Member) -> QuerySet[Post]:
    """With those that have gone since. It is only for finding one's place in a list."""
    posts = viewer.campaign.posts.order_by("-created_at", "-id")
    theirs = Q(is_whisper=False) | Q(author=viewer) | Q(to__contains=[viewer.id])
    return posts if viewer.is_gm else posts.filter(theirs)


def visible_posts(viewer: Member) -> QuerySet[Post]:
    """The newest first, with the viewer's own stubs."""
    posts = posts_meant_for(viewer)
    return posts if viewer.is_gm else posts.filter(STANDING | Q(author=viewer))


def readable_posts(viewer: Member) -> QuerySet[Post]:
    """Those whose text the viewer may read, and so find."""
    posts = visible_posts(viewer)
    return posts if viewer.is_gm else posts.filter(STANDING)


def is_meant_for(post: Post, member: Member) -> bool:
    """Whether they read it while it stands."""
    return not post.is_whisper or member.is_gm or member.id in (post.author_id, *post.to)


def get_post(viewer: Member, post_id: UUID) -> Post:
    return get_object_or_404(visible_posts(viewer), id=post_id)


def get_speaker_portrait(viewer: Member, character_id: UUID) -> Portrait:
    has_spoken = Exists(readable_posts(viewer).filter(character=OuterRef("id")))
    speakers = known_characters(viewer).filter(has_spoken, id=character_id)
    return get_object_or_404(Portrait, character__in=speakers)


def with_people(campaign: Campaign, posts: Iterable[Post]) -> list[Post]:
    """Load all that `see_post` reads, in three queries at most. A post just written has it all."""
    posts = list(posts)
    if all(post.author_id and Post.author.is_cached(post) for post in posts):
        return posts
    named = {each for post in posts for each in (post.author_id, *post.to) if each}
    members = Member.objects.only("name").in_bulk(named)
    speakers = {post.character_id for post in posts if post.character_id}
    characters = Character.objects.only(*FACE_FIELDS).in_bulk(speakers)
    told = BatchSpeaker.objects.select_related("batch", "member").only(*TOLD_FIELDS)
    tellers = told.in_bulk({post.told_by_id for post in posts if post.told_by_id})
    for post in posts:
        post.campaign = campaign
        post.author, post.told_by = members.get(post.author_id), tellers.get(post.told_by_id)
        post.character = characters.get(post.character_id)
        post.listeners = [members[each] for each in post.to]
    return posts


def see_posts(posts: Iterable[Post], viewer: Member) -> list[SeenPost]:
    loaded = with_people(viewer.campaign, posts)
    return [seen for post in loaded if (seen := see_post(post, viewer))]


def see_post(post: Post, viewer: Member) -> SeenPost | None:
    is_own, is_read = post.author_id == viewer.id, post.is_standing or viewer.is_gm
    if post.campaign_id != viewer.campaign_id:
        return None
    if not (is_own or (is_read and is_meant_for(post, viewer))):
        return None
    character = post.character
    if character and not (character.is_known or viewer.is_gm):
        character = None
    listeners = sorted(post.listeners, key=lambda each: (each.name.casefold(), each.id))
    is_open_to_change = is_own and viewer.campaign.archived_at is None
    can_speak = is_own and can_post(viewer) and has_voice(viewer, post)
    return SeenPost(
        id=post.id,
        campaign_id=post.campaign_id,
        url=post.get_absolute_url(),
        session_id=post.session_id,
        scene=post.scene,
        created_at=post.created_at,
        author=Person(post.author.id, post.author.name) if post.author else None,
        imported=see_import(post),
        voice=post.voice,
        speaker=post.speaker or name_behind(post),
        character_id=character.id if character else None,
        portrait_url=_portrait_url(character) if character and is_read else "",
        is_emote=post.is_emote,
        text=post.text if is_read else "",
        mentions=tuple(post.mentions) if is_read else (),
        is_whisper=post.is_whisper,
        to=tuple(Person(each.id, each.name) for each in listeners),
        edited_at=post.edited_at,
        is_withdrawn=post.withdrawn_at is not None,
        is_hidden=post.hidden_at is not None,
        is_own=is_own,
        mentions_viewer=is_read and viewer.id in post.mentioned,
        can_edit=can_speak and post.is_standing,
        can_withdraw=is_open_to_change and post.withdrawn_at is None,
        can_restore=can_speak and post.withdrawn_at is not None,
        can_hide=viewer.can_run,
        can_see_versions=viewer.is_gm and post.edited_at is not None,
    )


def has_voice(author: Member, post: Post) -> bool:
    """A former GM no longer speaks for the narrator or an NPC."""
    is_npc = post.character is not None and post.character.is_npc
    return author.is_gm or not (is_npc or post.voice == Voice.NARRATOR)


def see_versions(post: Post, viewer: Member) -> list[SeenVersion]:
    """What it said before, the latest first. They are for GMs."""
    require_gm(viewer)
    versions = post.versions.order_by("-replaced_at")
    return [SeenVersion(each.id, each.text, each.replaced_at) for each in versions]


def _portrait_url(character: Character) -> str:
    if not character.portrait_at:
        return ""
    address = reverse("speaker_portrait", args=[character.campaign_id, character.id])
    return f"{address}?v={int(character.portrait_at.timestamp())}"
