from contextlib import suppress
from uuid import uuid4

import pytest
from django.db import DataError, IntegrityError, transaction
from django.forms.models import model_to_dict

from campaigns.inserting import inserting, new_row
from rolls.models import Star
from scenes.models import Post, Voice
from tests.support.rolling import roll, side

AWKWARD = 'A\ttab, a\nline\r, \\N, \\., "{🎲}" and NULL'


def post(cast, **values):
    campaign = cast.campaign
    usual = {"author": cast.gm, "voice": Voice.SELF, "created_at": campaign.clock}
    return Post(campaign=campaign, **usual | values)


def insert(rows):
    with inserting() as inserter:
        for row in rows:
            inserter.add(row)


def test_rows_come_back_as_they_were_made(d100):
    told = [{"label": AWKWARD, "total": 10**15, "dice": [None, 1.5]}]
    made = [
        post(d100, text=AWKWARD, to=[d100.gm.id], mentions=[AWKWARD, "", "NULL"], told_rolls=told),
        post(d100, text="\\N"),
    ]
    insert(made)
    for row in made:
        assert model_to_dict(Post.objects.get(id=row.id)) == model_to_dict(row)


def test_the_database_numbers_rows_that_have_no_id(d100):
    made = roll(d100.gm, side(d100.vex))
    insert([Star(roll=made, member=each) for each in (d100.gm, d100.player)])
    insert([])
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
        insert([post(d100), post(d100, **values)])
    assert not Post.objects.exists()


def test_a_query_sees_what_was_sent_and_the_end_stores_the_rest(d100):
    with inserting() as inserter:
        inserter.add(post(d100))
        inserter.send()
        inserter.add(post(d100))
        assert Post.objects.count() == 1
    assert Post.objects.count() == 2


@pytest.mark.parametrize("good_rows", [0, 10, 500])
def test_a_batchs_own_error_is_raised_however_soon_it_comes(d100, caplog, good_rows):
    def store_and_count():
        with transaction.atomic(), inserting() as inserter:
            for row in [*(post(d100) for _ in range(good_rows)), post(d100, author=None)]:
                inserter.add(row)
            inserter.send(check_keys=True)
            counts.append(Post.objects.count())

    counts = []
    for _ in range(10):
        with pytest.raises(IntegrityError, match="post_written_or_told"):
            store_and_count()
    assert (counts, caplog.records, Post.objects.count()) == ([], [], 0)


def test_foreign_keys_are_checked_with_a_batch_that_asks(d100):
    def store(**options):
        with transaction.atomic():
            with inserting() as inserter:
                inserter.add(post(d100, character_id=uuid4()))
                inserter.send(**options)
            transaction.set_rollback(True)

    store()
    with pytest.raises(IntegrityError, match="character_id"):
        store(check_keys=True)


def test_leaving_early_stores_no_more_and_frees_the_connection(d100):
    with suppress(InterruptedError), inserting() as inserter:
        inserter.add(post(d100))
        inserter.send()
        inserter.add(post(d100))
        raise InterruptedError
    assert len(list(Post.objects.iterator())) == 1


def test_a_new_row_is_what_its_model_would_make():
    one, other = (new_row(Post, {"text": "Hello"}) for _ in range(2))
    usual = Post(id=one.id, text="Hello")
    assert vars(one) | {"_state": None} == vars(usual) | {"_state": None}
    assert one.id != other.id
    assert one.to is not other.to
