"""An imported post in the log. Its text is plain, so nothing in it is rendered or looked up."""

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from campaigns.models import Member
from scenes.access.posts import SeenPost, see_post
from scenes.models import Post
from scenes.posts.imported.rolls import shown

OPEN_ROLLS = 4  # A sheet's attack has about as many that matter. Any more are folded away.


def imported_html(post: SeenPost, *, linked: bool, in_the_log: bool = True) -> SafeString:
    assert post.imported
    # Sheets send each of their plain numbers as a roll, and those would crowd out the dice.
    rolls = sorted(shown(post.imported.rolls), key=lambda roll: not roll.dice)
    telling = sum(bool(roll.dice) for roll in rolls) or len(rolls)
    fold = OPEN_ROLLS if telling > OPEN_ROLLS + 1 else telling
    context = {
        "post": post,
        "rolls": rolls[:fold],
        "folded": rolls[fold:],
        "linked": linked,
        "in_the_log": in_the_log,
    }
    return render_to_string("scenes/posts/imported/post.html", context)


def preview_card(viewer: Member, post: Post) -> SafeString:
    """A post as it will look to a GM, with no link, menu or id.

    Neither it, nor its `told_by`, nor that one's `batch` need be saved.
    """
    seen = see_post(post, viewer)
    assert seen
    return imported_html(seen, linked=False, in_the_log=False)
