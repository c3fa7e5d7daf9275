"""What a GM decides at a log's preview. Its task keeps that among its arguments."""

from dataclasses import dataclass
from datetime import datetime
from typing import Self

from django.core.exceptions import ValidationError

from accounts.models import Task
from bridges.logs.storing.matches import Match, checked_matches
from bridges.logs.survey import Survey
from campaigns.models import Campaign


@dataclass(frozen=True)
class Choices:
    speakers: dict[str, Match]
    sessions: list[datetime]  # When each of the accepted ones began.

    @classmethod
    def of(cls, task: Task) -> Self | None:
        """None until its import has been started."""
        if not (chosen := task.arguments.get("choices")):
            return None
        return cls(
            {name: Match.from_json(match) for name, match in chosen["speakers"].items()},
            [datetime.fromisoformat(moment) for moment in chosen["sessions"]],
        )

    def as_arguments(self) -> dict[str, object]:
        speakers = {name: match.as_json() for name, match in self.speakers.items()}
        sessions = [moment.isoformat() for moment in self.sessions]
        return {"choices": {"speakers": speakers, "sessions": sessions}}

    def check(self, campaign: Campaign, survey: Survey) -> None:
        if strangers := self.speakers.keys() - {each.name for each in survey.speakers}:
            raise ValidationError({"speakers": f"Nobody in this log is called “{min(strangers)}”."})
        checked_matches(campaign, self.speakers)
        # A client may keep less than microseconds of a time.
        starts = {int(each.started_at.timestamp()) for each in survey.sessions}
        for moment in self.sessions:
            if int(moment.timestamp()) not in starts:
                problem = f"The preview has no session that began at {moment.isoformat()}."
                raise ValidationError({"sessions": problem})
