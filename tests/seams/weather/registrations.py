import json

from django.forms import Media
from django.utils.html import format_html

from campaigns.archive.fields import BooleanField, Id, Name, Reference, Time
from campaigns.archive.records import RECORDS, Record
from campaigns.events.kinds import EVENT_KINDS, EventKind
from campaigns.models import GameSession
from rolls.history.exports.markdown import escaped
from rolls.history.log import ENTRY_KINDS, EntryKind
from rolls.table.panels import PANELS, Panel
from tests.seams.weather.models import Forecast


class ForecastEntries(EntryKind):
    def visible(self, viewer):
        forecasts = Forecast.objects.filter(campaign=viewer.campaign_id)
        return forecasts if viewer.is_gm else forecasts.filter(for_gms=False)

    def html(self, viewer, row):
        line = '<p id="forecast-{}" data-into="log" data-at="{}">{}</p>'
        return format_html(line, row.id, row.created_at.timestamp(), row)

    def markdown(self, viewer, rows):
        return (f"- Weather: {escaped(row)}\n" for row in rows)


class ForecastRecord(Record):
    model, order = Forecast, ("created_at",)

    id = Id()
    session = Reference(GameSession, null=True)
    created_at = Time()
    text = Name()
    for_gms = BooleanField()

    def counts(self, campaign):
        yield "forecasts", self.stored(campaign.id).count(), 5


def forecasts(campaign, ids):
    return Forecast.objects.filter(campaign=campaign, id__in=ids)


def latest(viewer):
    return ENTRIES.visible(viewer).order_by("created_at").last()


def forecast_of(batch, event, viewer):
    """As it is now: it may have been hidden or deleted since the event."""
    row = batch.subject(event, forecasts)
    return row if row and (viewer.is_gm or not row.for_gms) else None


def as_html(batch, event, viewer):
    row = forecast_of(batch, event, viewer)
    return row and ENTRIES.html(viewer, row) + SKY.redraw(batch, event, viewer)


def as_json(batch, event, viewer):
    row = forecast_of(batch, event, viewer)
    return row and json.dumps({"text": row.text})


ENTRIES = ForecastEntries()
SKY = Panel(
    "weather/sky.html", lambda batch, viewer: latest(viewer), Media(css={"all": ["css/rules.css"]})
)

EVENT_KINDS.register("forecast", EventKind(as_html, as_json, "the weather has turned."))
ENTRY_KINDS.register("forecast", ENTRIES)
PANELS.register("sky", SKY)
RECORDS.register("forecast", ForecastRecord)
