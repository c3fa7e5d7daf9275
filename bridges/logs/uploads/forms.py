from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from django import forms
from django.http import QueryDict

from bridges.logs.reading import LOG_MEGABYTES
from bridges.logs.storing.matches import Match
from bridges.logs.survey import PastSession, Speaker, Survey
from bridges.logs.uploads.choices import Choices
from bridges.logs.uploads.matching import Candidate, Candidates
from campaigns.models import Campaign

# Every speaker's list repeats every candidate. Past this many in all, they share one instead.
MOST_OPTIONS = 10_000
OPEN_SPEAKERS = 12


class UploadForm(forms.Form):
    # No `accept`: the kind is told from the content, and people save these under any ending.
    file = forms.FileField(
        label="The log’s file",
        help_text=f"From Roll20 or Foundry, of up to {LOG_MEGABYTES} MB.",
        allow_empty_file=True,  # The reader has more to say of one.
    )


class SpeakerField(forms.CharField):
    def __init__(self, candidates: Candidates, initial: Match) -> None:
        chosen = candidates.matched_by(initial)
        super().__init__(required=False, initial=chosen.id if chosen else "")
        self.candidates = candidates

    def clean(self, value: Any) -> Match:
        if not (words := super().clean(value)):
            return Match()
        if not (candidate := self.candidates.called(words)):
            raise forms.ValidationError(
                "That character or member is not in the campaign, or no longer. "
                "Choose another, or leave this as a name."
            )
        return candidate.match


class SpeakerRow(NamedTuple):
    speaker: Speaker
    field: forms.BoundField
    chosen: Candidate | None


class PreviewForm(forms.Form):
    """Speakers and sessions go by their places in the survey, which never changes."""

    with_sessions = forms.ChoiceField(
        label="What to do with them",
        choices=[("ticked", "Accept the ticked ones"), ("none", "Accept none")],
        required=False,
        widget=forms.RadioSelect,
    )
    sessions = forms.TypedMultipleChoiceField(coerce=int, required=False)

    def __init__(
        self, data: QueryDict | None, campaign: Campaign, survey: Survey, earlier: Choices | None
    ) -> None:
        """`earlier` are the choices of an import that was sent back to its preview."""
        super().__init__(data)
        self.survey, self.candidates = survey, Candidates(campaign)
        self.speakers = {
            f"speaker_{place}": each for place, each in enumerate(survey.speakers) if each.new
        }
        for name, each in self.speakers.items():
            match = earlier.speakers.get(each.name, Match()) if earlier else each.match
            self.fields[name] = SpeakerField(self.candidates, match)
        self._offer_sessions(earlier)

    def _offer_sessions(self, earlier: Choices | None) -> None:
        field, starts = self.fields["sessions"], [each.started_at for each in self.survey.sessions]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [(place, "") for place in range(len(starts))]
        ticked = earlier.sessions if earlier and earlier.sessions else starts
        field.initial = [place for place, start in enumerate(starts) if start in ticked]
        # Sessions that members know by their numbers move only if the GM asks for it.
        accepts = bool(earlier.sessions) if earlier else not self.survey.renumbered
        self.fields["with_sessions"].initial = "ticked" if accepts else "none"

    @property
    def has_lists(self) -> bool:
        return len(self.speakers) * len(self.candidates) <= MOST_OPTIONS

    @cached_property
    def speaker_rows(self) -> list[SpeakerRow]:
        return [
            SpeakerRow(speaker, self[name], self.candidates.called(self[name].value() or ""))
            for name, speaker in self.speakers.items()
        ]

    def open_and_folded_rows(self) -> tuple[list[SpeakerRow], list[SpeakerRow]]:
        """Most speakers are passing monsters. A match or an error is never folded away."""
        shown: list[SpeakerRow] = []
        folded: list[SpeakerRow] = []
        for place, row in enumerate(self.speaker_rows):
            is_open = place < OPEN_SPEAKERS or row.chosen or row.field.errors
            (shown if is_open else folded).append(row)
        return shown, folded

    def shown_matches(self) -> dict[str, Match]:
        return {row.speaker.name: row.chosen.match for row in self.speaker_rows if row.chosen}

    def session_rows(self) -> Iterator[tuple[PastSession, bool]]:
        ticked = set(map(str, self["sessions"].value()))
        for place, session in enumerate(self.survey.sessions):
            yield session, str(place) in ticked

    def choices(self) -> Choices:
        chosen = self.cleaned_data
        places = [] if chosen["with_sessions"] == "none" else chosen["sessions"]
        return Choices(
            {speaker.name: chosen[name] for name, speaker in self.speakers.items()},
            [self.survey.sessions[place].started_at for place in places],
        )
