from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from typing import Any
from uuid import uuid4

from django import forms
from django.core.exceptions import ValidationError

from accounts.form_handling import errors_by_field
from campaigns.models import Member
from rolls.actions.submissions import KeyReusedError, TooOftenError


class ActionForm(forms.Form):
    """A form in front of one of the actions on rolls, which do most of the checking."""

    status = 400  # Of the answer that shows its errors.

    def __init__(self, viewer: Member, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.viewer, self.campaign, self.system = viewer, viewer.campaign, viewer.campaign.rules

    @property
    def key(self) -> str:
        """The one-time key to send: the one that came, unless that turned out to be spent."""
        return (not self.key_was_spent and self.data.get("key")) or str(uuid4())

    @property
    def key_was_spent(self) -> bool:
        return self.status == HTTPStatus.CONFLICT

    @property
    def messages(self) -> list[str]:
        return [str(message) for errors in self.errors.values() for message in errors]

    def pick_name(self, key: str, side: int | None = None) -> str:
        """A pick's field. A GM writes a rulebook's keys, which may be the names of other fields."""
        name = f"pick.{key}" if self.system.tests else key
        return name if side is None else f"sides.{side}.{name}"

    def field_for(self, name: str) -> str | None:
        """The field that shows an action's error of this name. None is the top of the form."""
        side, dot, key = name.rpartition(".")
        names = name, side + dot + self.pick_name(key)
        return next((each for each in names if each in self.fields), None)

    @contextmanager
    def showing_errors(self) -> Iterator[None]:
        try:
            yield
        except KeyReusedError as error:
            self.status = HTTPStatus.CONFLICT
            self.add_error(None, ValidationError(error.plainly, code=error.code))
        except ValidationError as error:
            if isinstance(error, TooOftenError):
                self.status = HTTPStatus.TOO_MANY_REQUESTS
            for name, errors in errors_by_field(error).items():
                self.add_error(self.field_for(name), ValidationError(errors))
