from collections.abc import Iterable, Sequence

from django.db.models import QuerySet, prefetch_related_objects
from django.utils.safestring import SafeString

from campaigns.models import Member
from rolls.access.matching import has_words
from rolls.access.roll_view import SeenRoll, see
from rolls.access.rolls import visible_rolls, with_record
from rolls.api.outputs import RollSerializer
from rolls.history.exports.markdown import roll_lines
from rolls.history.exports.streaming import exported_rolls
from rolls.history.log import EntryKind, Summary
from rolls.history.paging import ever_visible
from rolls.models import Audience, Roll
from rolls.templatetags.roll_cards import roll_card


class RollEntries(EntryKind[Roll]):
    is_story, author, shape = False, "author", RollSerializer
    scene, plural = "scene", "Rolls"

    def visible(self, viewer: Member) -> QuerySet[Roll]:
        return with_record(visible_rolls(viewer))

    def on_the_table(self, viewer: Member) -> QuerySet[Roll]:
        return self.visible(viewer).filter(folded=False)

    def matching(self, viewer: Member, query: str) -> QuerySet[Roll]:
        return self.visible(viewer).filter(has_words(viewer, query))

    def summary(self, viewer: Member, row: Roll, query: str) -> Summary:
        roll = self.seen(viewer, row)
        result = roll.outcome.label if roll.outcome else roll.total
        facts = (result, "void" if roll.voided else "", roll.scene)
        excerpt = " · ".join(str(fact) for fact in facts if fact not in (None, ""))
        title = f"{roll.who}, {roll.title}"
        return Summary(title, roll.url, excerpt, roll.audience != Audience.EVERYONE)

    def seen(self, viewer: Member, row: Roll) -> SeenRoll:
        seen = see(row, viewer)
        assert seen  # `visible` is the same rule.
        return seen

    def scene_of(self, row: Roll) -> str | None:
        """A reroll keeps the scene of the roll that it replaces, which may be long over."""
        return None if row.replaces_id else row.scene

    def html(self, viewer: Member, row: Roll) -> SafeString:
        return roll_card(self.seen(viewer, row))

    def markdown(self, viewer: Member, rows: Sequence[Roll]) -> Iterable[str]:
        prefetch_related_objects(rows, "session")
        return map(roll_lines, exported_rolls([viewer], rows))

    def ever_visible(self, viewer: Member) -> QuerySet[Roll]:
        return Roll.objects.filter(ever_visible(viewer))
