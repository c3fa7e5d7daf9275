from django import forms
from django.http import QueryDict

from campaigns.access.characters import known_characters
from campaigns.access.sessions import played_sessions
from campaigns.models import Member
from campaigns.systems.sheets import SKILL
from engine.notation import MAX_FACES
from rolls.statistics.scope import Scope


class ScopeForm(forms.Form):
    """What a page of statistics is about. It lives in the address, so a view can be shared."""

    before = forms.IntegerField(required=False, min_value=1)
    die = forms.IntegerField(required=False, min_value=2, max_value=MAX_FACES)

    def __init__(self, viewer: Member, query: QueryDict) -> None:
        super().__init__(query)
        self.sessions = {str(each.id): each for each in played_sessions(viewer)}
        characters = known_characters(viewer).only("campaign", "name", "is_npc")
        self.characters = {str(each.id): each for each in characters}
        self.skills = {each.key: each for each in viewer.campaign.traits.of(SKILL)}
        self._offer("session", "All sessions", {k: str(v) for k, v in self.sessions.items()})
        self._offer("character", "Everyone", {k: v.name for k, v in self.characters.items()})
        self._offer("skill", "All skills", {k: v.name for k, v in self.skills.items()})

    @property
    def scope(self) -> Scope:
        return Scope(
            self.sessions.get(self.cleaned_data["session"]),
            self.characters.get(self.cleaned_data["character"]),
            self.skills.get(self.cleaned_data["skill"]),
        )

    def _offer(self, name: str, blank: str, choices: dict[str, str]) -> None:
        self.fields[name] = forms.ChoiceField(
            required=False,
            choices={"": blank, **choices},
            error_messages={"invalid_choice": f"This campaign has no such {name}."},
        )
