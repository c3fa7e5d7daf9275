"""A whole day is the same date in every zone. These are the moments that stand in for it."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo

LAST_ZONE_LAGS = timedelta(hours=12)


def over_everywhere(day: date) -> datetime:
    return datetime.combine(day, time.min, UTC) + timedelta(days=1) + LAST_ZONE_LAGS


def noon_of(day: date, zone: tzinfo) -> datetime:
    """A plan is today's for 12 hours on either side of its time, which from noon is all day."""
    return datetime.combine(day, time(12), zone).astimezone(UTC)
