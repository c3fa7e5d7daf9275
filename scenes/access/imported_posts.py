"""What the reader of an imported post learns of where it came from."""

from dataclasses import dataclass
from uuid import UUID

from scenes.models import Post
from scenes.posts.told import ToldRoll

NAMELESS = "Someone"


@dataclass(frozen=True)
class SeenImport:
    batch_id: UUID
    tool: str
    name: str  # The speaker's, as that tool had it.
    rolls: tuple[ToldRoll, ...]


def see_import(post: Post) -> SeenImport | None:
    """The caller has checked that its viewer may read the post."""
    if not (told_by := post.told_by):
        return None
    rolls = tuple(map(ToldRoll.from_json, post.told_rolls))
    return SeenImport(told_by.batch_id, told_by.batch.tool, told_by.name, rolls)


def name_behind(post: Post) -> str:
    """For a post that keeps no name: that of its author, or of the member it was matched to."""
    member = post.told_by.member if post.told_by else post.author
    return member.name if member else NAMELESS
