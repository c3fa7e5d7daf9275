"""Parts of a roll as one line of text, for the formats that people read."""

from django.utils import timezone

from rolls.access.amendments import SeenAmendment


def amendment_line(amendment: SeenAmendment) -> str:
    moment = timezone.localtime(amendment.created_at)
    parts = [f"{amendment.label} ({amendment.author}, {moment:%Y-%m-%d %H:%M})"]
    parts += [f"{change.what}: {change.before} → {change.after}" for change in amendment.changes]
    before, after = amendment.outcome_before, amendment.outcome_after
    if before and after and before != after:
        parts.append(f"{before.label} → {after.label}")
    if amendment.reason:
        parts.append(f"Reason: {amendment.reason}")
    return "; ".join(parts)
