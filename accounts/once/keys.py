"""Spending a one-time key, in the same transaction as the write that it guards."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from django.core.exceptions import ValidationError
from django.core.files import File
from django.db import transaction
from django.http import Http404
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.models import SpentKey

KEPT_FOR = timedelta(days=7)


class Turn:
    """One sending of a write. Unless it is a repeat, do the write and `keep` the answer."""

    def __init__(self, key: SpentKey) -> None:
        self.key, self.is_repeat = key, bool(key.answer)

    @property
    def earlier_answer(self) -> Any:
        return json.loads(self.key.answer)

    def keep(self, answer: str) -> None:
        """Spend the key on this JSON. A write that keeps nothing leaves its key unspent."""
        self.key.answer = answer
        self.key.save(update_fields=["answer"])


@contextmanager
def spending(key: object, *, asked: object = None) -> Iterator[Turn]:
    """Hold the key until the block ends, so that a second sending waits for the first.

    An error takes the write back along with the key, so that a retry cannot double it.
    """
    not_found, call = None, _digest(asked)
    with transaction.atomic():
        row, _ = SpentKey.objects.get_or_create(digest=_digest(key), defaults={"asked": call})
        if row.asked != call:
            problem = "This key was already used for a different call, so nothing was changed."
            raise ValidationError(problem, code="key_reused")
        try:
            yield Turn(row)
        except Http404 as error:
            not_found = error  # Rolling back would lose the count of a wrong guess.
        if not row.answer:
            row.delete()
    if not_found:
        raise not_found


def is_spent(key: object) -> bool:
    return SpentKey.objects.filter(digest=_digest(key)).exists()


def spent_keys_prune() -> None:
    SpentKey.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()


def _digest(value: object) -> str:
    """Salted with the site's secret, because a form may hold a password."""
    text = json.dumps(value, default=_plain, sort_keys=True)
    return salted_hmac(__name__, text, algorithm="sha256").hexdigest()


def _plain(value: object) -> str:
    if not isinstance(value, File):
        return str(value)
    digest = hashlib.sha256()
    for chunk in value.chunks():
        digest.update(chunk)
    value.seek(0)
    return digest.hexdigest()
