import pytest
from django.db import DataError, IntegrityError, transaction
from django.forms.models import model_to_dict

from campaigns.inserting import bulk_insert
from rolls.models import Star
from scenes.models import Post, Voice
from tests.support.rolling import roll, side

AWKWARD = 'A\ttab, a\nline\r, \\N, \\., "{🎲}" and NULL'


def post(cast, **values):
    campaign = cast.campaign
    usual = {"author": cast.gm, "voice": Voice.SELF, "created_at": campaign.clock}
    return Post(campaign=campaign, **usual | values)


def test_rows_come_back_as_they_were_made(d100):
    told = [{"label": AWKWARD, "total": 10**15, "dice": [None, 1.5]}]
    made = [
        post(d100, text=AWKWARD, to=[d100.gm.id], mentions=[AWKWARD, "", "NULL"], told_rolls=told),
        post(d100, text="\\N"),
    ]
    bulk_insert(made)
    for row in made:
        assert model_to_dict(Post.objects.get(id=row.id)) == model_to_dict(row)


def test_the_database_numbers_rows_that_have_no_id(d100):
    made = roll(d100.gm, side(d100.vex))
    bulk_insert([Star(roll=made, member=each) for each in (d100.gm, d100.player)])
    bulk_insert([])
    assert made.stars.count() == 2


@pytest.mark.parametrize(
    ("values", "error"),
    [
        ({"text": "\0"}, DataError),
        ({"scene": "x" * 999}, DataError),
        ({"author": None}, IntegrityError),
    ],
)
def test_what_cannot_be_stored_raises_djangos_own_errors(d100, values, error):
    with pytest.raises(error), transaction.atomic():
        bulk_insert([post(d100), post(d100, **values)])
    assert not Post.objects.exists()
