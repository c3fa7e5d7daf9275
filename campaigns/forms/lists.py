from django import forms
from django.http import QueryDict

from campaigns import limits
from campaigns.forms.edits import EditForm
from campaigns.models import Campaign
from campaigns.systems.sheets import Trait, TraitKind


class TraitForm(EditForm):
    name = forms.CharField(max_length=limits.NAME_LENGTH)

    def __init__(
        self,
        data: QueryDict | None,
        campaign: Campaign,
        kind: TraitKind,
        trait: Trait | None = None,
    ) -> None:
        super().__init__(data, {"name": trait.name} if trait else {}, auto_id=f"id_{kind.key}_%s")
        for place, used in enumerate(kind.uses):
            self.fields[f"uses{place}"] = forms.ChoiceField(
                label="and with" if place else "Usually rolled with",
                choices=list(campaign.traits.choices(used).items()),
                initial=trait.uses[place] if trait else None,
            )

    @property
    def uses(self) -> list[str]:
        places = [field for field in self if field.name.startswith("uses")]
        return [self.changes.get(place.name, place.initial) for place in places]
