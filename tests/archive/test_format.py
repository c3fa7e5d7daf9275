"""The archives in `kept` were written by a release. Add to them, and never change one."""

import re
from pathlib import Path

import pytest

from campaigns.archive.chart_shapes import ChartShape, TermShape
from campaigns.archive.fields import Reference
from campaigns.archive.records import RECORDS
from campaigns.models.lookups import campaign_lookups
from rollbook.archive.format import VERSION
from tests.archive.support import KEPT, content_of, exported, imported, lines_of, pages_of
from tests.support.cast import account, client_of

MODELS_LEFT_OUT = {"DiscordWebhook", "Event", "Invitation", "Rendering", "Submission", "Token"}
MODELS_LEFT_OUT |= {"SpeakerCount"}
MODELS_LEFT_OUT |= {"DiscordChannel"}
MODELS_LEFT_OUT |= {"Notice", "NoticeChoice"}
MODELS_LEFT_OUT |= {"ReadMark"}
MODELS_LEFT_OUT |= {"CalendarFeed", "PublicLink"}
FIELDS_LEFT_OUT = {
    "Campaign": {"clock", "deleted_at", "live_session", "rulebook", "tools_used"},
    "Link": {"key"},
    "Name": {"key"},
    "Member": {"user", "was_removed", "merged_into"},
    "Note": {"search_text", "open_search_text", "search_pieces"},
    "Picture": {"width", "height", "size", "digest", "unused_since"},
    "Post": {"search"},
    "RandomTable": {"needs"},
    "RequestSide": {"played_by"},
    "Side": {"added_faces", "dice_veiled"},
    "Roll": {
        *("imported", "revision", "success", "verdict", "dice_outcome", "odds_key", "players"),
        *("search_open", "search_secret"),
    },
}


def records():
    """Each kind of record, with the field that ties it to the record that it is a part of."""
    for record in (each() for each in RECORDS.values()):
        yield record, "campaign"
        for name, part in record.parts.items():
            yield part, getattr(record.model, name).field.name


def test_every_model_of_a_campaign_is_carried_or_listed_as_left_out():
    carried = {record.model for record, _ in records()}
    assert {model.__name__ for model in campaign_lookups().keys() - carried} == MODELS_LEFT_OUT


def test_every_field_is_carried_or_listed_as_left_out():
    for record, parent in records():
        fields = {field.name for field in record.model._meta.get_fields() if not field.auto_created}
        left_out = fields - record.fields.keys() - {"id", "campaign", parent}
        assert left_out == FIELDS_LEFT_OUT.get(record.model.__name__, set()), record.model


def rows_of_the_manual():
    """By its first cell, the fields that each row names outside brackets, each with its marks."""
    manual = (Path(__file__).parents[2] / "docs" / "archive.md").read_text()
    tables = manual.partition("## The format")[2].partition("### Changing it")[0]
    return {
        title.strip("`"): re.findall(r"`(\w+)`(→?\??)", re.sub(r"\(.*?\)", "", fields))
        for title, fields in re.findall(r"^\| (.+?) \| (.*`.*) \|$", tables, re.MULTILINE)
    }


def marked_fields(shape):
    return [
        (name, "→" * isinstance(field, Reference) + "?" * field.allow_null)
        for name, field in shape.fields.items()
    ]


def test_the_manual_gives_each_record_its_own_fields_in_order():
    shapes = {name: each() for name, each in RECORDS.items()}
    request, roll = shapes["request"].parts, shapes["roll"].parts
    shapes |= {
        "A request's side": request["sides"],
        "A roll's side": roll["sides"],
        "An amendment": roll["amendments"],
        "A note": roll["notes"],
        "A star": roll["stars"],
        "An effect": roll["effects"],
        "A fight's entry": shapes["fight"].parts["entries"],
        "A table's result": shapes["random_table"].parts["results"],
        "A post's roll": shapes["post"].parts["rolls"],
        "A post's version": shapes["post"].parts["versions"],
        "A term": TermShape(),
        "A chart": ChartShape(),
        "A version": roll["amendments"].fields["before"],
    }
    assert {type(record) for record, _ in records()} <= set(map(type, shapes.values()))
    expected = [(title, marked_fields(shape)) for title, shape in shapes.items()]
    assert list(rows_of_the_manual().items()) == expected


@pytest.mark.parametrize("path", sorted(KEPT.iterdir()), ids=lambda path: path.stem)
def test_a_kept_archive_still_opens(db, path):
    lines = lines_of(path.read_bytes())
    gm = imported(account("gm"), path.read_bytes())
    assert gm.campaign.rolls.count() == sum(line.get("type") == "roll" for line in lines)
    client = client_of(gm)
    for page in pages_of(gm.campaign):
        assert client.get(page).status_code == 200, page
    if lines[0]["version"] == VERSION:  # Writing anything else takes a new version.
        assert content_of(lines_of(exported(gm))) == content_of(lines)
