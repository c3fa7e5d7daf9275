"""The box's place on the table."""

from django.forms import Media, Script
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from campaigns.events.batches import Batch
from campaigns.models import Member
from rolls.table.panels import Panel
from scenes.access.posts import can_post
from scenes.posts.forms import PostForm

TEMPLATE = "scenes/posts/box.html"


class BoxPanel(Panel):
    def draw(self, viewer: Member) -> SafeString:
        """Only whether they may post. Drawing the box again would clear what they are typing."""
        return render_to_string(f"{TEMPLATE}#permission", {"state": has_box(viewer)})


def has_box(viewer: Member) -> bool:
    """The shared display is nobody's, and has none."""
    return viewer.user_id is not None and can_post(viewer)


def _form(batch: Batch, viewer: Member) -> PostForm | None:
    return PostForm(viewer) if has_box(viewer) else None


SCRIPTS = [
    Script(path, type="module")
    for path in (
        "js/post_box.js",
        "js/suggestions.js",
        "js/post_names.js",
        "js/post_edit.js",
        "js/typing.js",
        "js/pictures.js",
    )
]
BOX_PANEL = BoxPanel(
    TEMPLATE,
    _form,
    Media(css={"all": ["css/post_box.css", "css/suggestions.css"]}, js=SCRIPTS),  # type: ignore[arg-type]
    follows_party=True,
)
