"""A rulebook's versions travel with their campaign, and so does what only an old one allowed."""

from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.actions.characters import character_update
from campaigns.actions.purging import campaigns_purge
from campaigns.actions.rulebooks import rulebook_save
from campaigns.actions.saved_tests import saved_test_create
from campaigns.models import Campaign, RulebookVersion
from rollbook.archive.format import ArchiveError
from tests.archive.support import content_of, exported, imported, lines_of, packed, pages_of
from tests.support.cast import client_of, make_cast
from tests.support.rolling import roll, side

VERSION = "rulebook_version"


@pytest.fixture
def edited(db):
    """Version 2 has narrower skills, no edge and no attack. Each was in use."""
    cast = make_cast("d20")
    gm, first = cast.gm, cast.campaign.rulebook.text
    character_update(actor=gm, character_id=cast.vex.id, values={"lore": {"value": 20}})
    picks = {"skill": "lore", "edge": "Advantage"}
    chart = {"texts": {"critical": "It splits."}}
    saved_test_create(actor=gm, name="Hex", picks=picks, options={"test": "attack"}, chart=chart)
    roll(cast.player, side(cast.vex, skill="lore", ability="reason"))
    second = first[: first.index("# An attack looks")].replace("[-5, 20]", "[0, 5]")
    rulebook_save(actor=gm, text=second.replace("edge", "luck_of_it"))
    return cast


def versions_in(lines):
    return [line for line in lines if line.get("type") == VERSION]


def test_the_copy_has_every_version_and_plays_by_the_newest(edited, outsider):
    lines = lines_of(exported(edited.gm))
    gm = imported(edited.gm.user, packed(lines))
    campaign = Campaign.objects.get(id=gm.campaign_id)
    assert (campaign.rules.version, list(campaign.rules.tests)) == (2, ["check"])
    assert campaign.rolls.get().rules.version == 1
    assert campaign.characters.get(name="Vex").values["lore"] == {"value": 20}
    assert content_of(lines_of(exported(gm))) == content_of(lines)
    for page in (*pages_of(campaign), f"{campaign.get_absolute_url()}saved-tests/"):
        assert client_of(gm).get(page).status_code == 200, page


def without_versions(lines):
    lines[:] = [line for line in lines if line.get("type") != VERSION]
    lines[-1]["records"] -= 2


def newest_last(lines):
    newest = versions_in(lines)[-1]
    lines.remove(newest)
    lines.insert(-1, newest)


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (without_versions, "Its rulebook is missing"),
        (newest_last, "right after the members"),
        (lambda lines: versions_in(lines)[1].update(number=3), "Version 2 comes next"),
        (lambda lines: versions_in(lines)[0].update(text="format = "), "Line 1"),
        (lambda lines: lines[1].update(system="2d10"), "has no rulebook"),
    ],
)
def test_versions_that_do_not_add_up_are_refused(edited, outsider, spoil, reason):
    lines = lines_of(exported(edited.gm))
    spoil(lines)
    with pytest.raises(ArchiveError, match=reason):
        imported(outsider, packed(lines))
    assert Campaign.objects.count() == 1


def test_purging_takes_the_versions_too(edited):
    Campaign.objects.update(deleted_at=timezone.now() - timedelta(days=31))
    campaigns_purge()
    assert not RulebookVersion.objects.exists()
