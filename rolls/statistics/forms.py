from django import forms
from django.http import QueryDict

from campaigns.access.characters import listed_characters
from campaigns.access.sessions import played_sessions
from campaigns.models import Member
from campaigns.names import NAMING_FIELDS, distinct_names
from rolls.statistics.faces import Faces
from rolls.statistics.scope import Scope
from rolls.statistics.skills import skills_with


class ScopeForm(forms.Form):
    """What a page of statistics is about. It lives in the address, so a view can be shared."""

    before = forms.IntegerField(required=False, min_value=1)
    die = forms.CharField(required=False)  # Its name without the d.

    def __init__(self, viewer: Member, query: QueryDict) -> None:
        super().__init__(query)
        self.sessions = {str(each.id): each for each in played_sessions(viewer)}
        characters = listed_characters(viewer, [query.get("character")]).only(*NAMING_FIELDS)
        self.characters = {str(each.id): each for each in characters}
        self.names = {str(key): name for key, name in distinct_names(characters).items()}
        self.skills = skills_with(viewer, query.get("skill", ""))
        self._offer("session", "All sessions", {k: str(v) for k, v in self.sessions.items()})
        self._offer("character", "Everyone", self.names)
        self._offer("skill", "All skills", {k: v.name for k, v in self.skills.items()})

    def clean_die(self) -> int | None:
        if not (name := self.cleaned_data["die"]):
            return None
        if not (faces := Faces.read(f"d{name}")) or faces.first == faces.last:
            raise forms.ValidationError("There is no such die.")
        return faces.die

    @property
    def scope(self) -> Scope:
        return Scope(
            self.sessions.get(self.cleaned_data["session"]),
            self.characters.get(self.cleaned_data["character"]),
            self.skills.get(self.cleaned_data["skill"]),
        )

    @property
    def subject(self) -> str:
        """The chosen character and skill, for a heading."""
        skill = self.scope.skill
        chosen = self.names.get(self.cleaned_data["character"]), skill.name if skill else None
        return ": ".join(filter(None, chosen))

    def _offer(self, name: str, blank: str, choices: dict[str, str]) -> None:
        self.fields[name] = forms.ChoiceField(
            required=False,
            choices={"": blank, **choices},
            error_messages={"invalid_choice": f"This campaign has no such {name}."},
        )
