from collections.abc import Mapping

from django import forms
from django.http import QueryDict

from campaigns import limits
from campaigns.forms.edits import EditForm
from campaigns.forms.fields import modifier_field
from campaigns.models import Member
from engine.tables import given_die, written
from rolls.forms.base import ActionForm
from rolls.forms.fields import audience_field, text_field
from rolls.models import Audience, Roll
from scenes.access.tables import TableNames
from scenes.actions.table_rolls import table_roll
from scenes.models import RandomTable

EXAMPLE = "01–50 Rain\n51–90 1d4 goblins\n91–00 A merchant, selling [[Trinkets]]"


class TableForm(EditForm):
    secret_settings = {"is_shared": False}

    name = text_field("Name", limits.NAME_LENGTH)
    text = forms.CharField(
        label="Rows",
        strip=False,
        widget=forms.Textarea({"rows": 12, "placeholder": EXAMPLE, "spellcheck": "false"}),
        help_text="Paste a list, numbered or not, or the columns of a spreadsheet or a Markdown "
        "table. In a row, dice such as 1d4 are rolled, and so is [[Another table]]. To keep dice "
        "as words, put them between `backticks`.",
        error_messages={"required": "Paste or type the rows, one on each line."},
    )
    die = text_field("Die", limits.NAME_LENGTH, "Follows from the rows")
    is_shared = forms.BooleanField(
        label="Players can read it and roll on it",
        required=False,
        help_text="Otherwise they see only the results that you roll for them.",
    )

    def __init__(self, data: QueryDict | None, gm: Member, table: RandomTable | None) -> None:
        current: Mapping[str, object] = {}
        if table:
            content = TableNames(gm).as_typed(table)
            current = {"name": table.name, "is_shared": table.is_shared}
            current |= {"text": written(content), "die": given_die(content)}
        super().__init__(data, current)


class TableRollForm(ActionForm):
    """A GM's result stays with the GMs unless they choose otherwise."""

    def __init__(self, viewer: Member, data: QueryDict | None = None) -> None:
        super().__init__(viewer, data, auto_id="random-%s")
        self.fields["audience"], self.fields["modifier"] = audience_field(viewer), modifier_field()
        self.fields["audience"].help_text = ""
        self.fields["modifier"].widget.attrs["data-for-one-roll"] = True
        self.initial["audience"] = Audience.GM if viewer.is_gm else Audience.EVERYONE

    def roll(self, table: RandomTable) -> Roll | None:
        """None if it was refused, and then the form has the reason."""
        if self.is_valid():
            with self.showing_errors():
                (roll,) = table_roll(
                    actor=self.viewer,
                    table_id=table.id,
                    modifier=self.cleaned_data["modifier"] or 0,
                    audience=self.cleaned_data["audience"] or self.initial["audience"],
                )
                return roll
        return None
