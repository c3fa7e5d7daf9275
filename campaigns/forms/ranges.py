from collections import defaultdict

from django import forms
from django.http import QueryDict

from campaigns.actions.ranges import usual_ranges
from campaigns.forms.edits import EditForm
from campaigns.forms.fields import SignedIntegerField
from campaigns.models import Campaign
from campaigns.systems.ranges import numbered_columns

ENDS = {"lowest": 0, "highest": -1}


class RangesForm(EditForm):
    def __init__(self, data: QueryDict | None, campaign: Campaign) -> None:
        super().__init__(data)
        self.usual = usual_ranges(campaign)
        for key, (_, numbers) in numbered_columns(campaign.rules.kinds).items():
            for end, place in ENDS.items():
                field = SignedIntegerField(label=end.capitalize(), initial=numbers[place])
                self.fields[f"ranges.{key}.{end}"] = field

    @property
    def rows(self) -> list[tuple[str, range, list[forms.BoundField]]]:
        return [
            (label, numbers, [self[f"ranges.{key}.{end}"] for end in ENDS])
            for key, (label, numbers) in self.usual.items()
        ]

    @property
    def changed_ranges(self) -> dict[str, dict[str, int]]:
        ranges: dict[str, dict[str, int]] = defaultdict(dict)
        for name, value in self.changes.items():
            key, _, end = name.removeprefix("ranges.").rpartition(".")
            ranges[key][end] = value
        return ranges
