"""An external database gives the embedded one's answers, whatever its locale."""

import pytest
from django.core.exceptions import ValidationError
from django.db import connection

from accounts.actions.accounts import account_create
from accounts.models import User
from rolls.access.matching import has_words
from rolls.models import Roll
from tests.hosting.helpers import load_first_release, query
from tests.support.cast import make_cast
from tests.support.processes import new_site
from tests.support.rolling import roll, side

IN_C = "TEMPLATE template0 LOCALE_PROVIDER libc LOCALE 'C'"
IN_TURKISH = "TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE 'tr'"
NAMES = {"Zoë": "ZOË", "Жанна": "жАННА", "Οδυσσεύς": "ΟΔΥΣΣΕΎΣ", "iris": "IRIS"}
LABELS = ["Zoë climbs", "ЖАННА крадётся", "竜の巣"]
SEARCHES = {"ZOË": 0, "zoe CLIMB": 0, "жанна": 1, "КРАДЁТ": 1, "Ж": 1, "竜": 2}

pytestmark = pytest.mark.slow


def check_names_and_searches():
    for name, other_case in NAMES.items():
        account = account_create(username=name, password=None)
        assert User.objects.get_by_natural_key(other_case) == account
        with pytest.raises(ValidationError, match="already has that name"):
            account_create(username=other_case, password=None)
    account_create(username="Zoe", password=None)

    cast = make_cast("d100")
    rolls = [roll(cast.gm, side("Guard", 40), label=label) for label in LABELS]
    with connection.cursor() as cursor:
        cursor.execute("SET enable_seqscan = off")
    for words, place in SEARCHES.items():
        assert list(Roll.objects.filter(has_words(cast.gm, words))) == [rolls[place]]


def in_site(site, function):
    command = f"from {__name__} import {function.__name__}; {function.__name__}()"
    return site.manage("shell", "--verbosity=0", "--command", command).stdout


@pytest.mark.parametrize("database_options", ["", IN_C, IN_TURKISH], ids=["ours", "C", "Turkish"])
def test_a_new_site_ignores_case_wherever_pg_trgm_is(empty_database):
    query(empty_database, "CREATE SCHEMA apart; CREATE EXTENSION pg_trgm SCHEMA apart")
    with new_site({"DATABASE_URL": empty_database}) as site:
        site.run("verify")
        in_site(site, check_names_and_searches)


def check_namesakes():
    signs_in = {"Zoë": "Zoë", "zoë": "Zoë", "ZOË": "ZOË", "zoË": "ZOË", "strauß": "Strauß"}
    for typed, name in {**signs_in, "STRAUSS": "Strauss"}.items():
        assert User.objects.get_by_natural_key(typed).username == name
    with pytest.raises(ValidationError, match="already has that name"):
        account_create(username="zoË", password=None)


@pytest.mark.parametrize("database_options", [IN_C], ids=["C"])
def test_accounts_that_were_told_apart_stay_apart(empty_database):
    load_first_release(empty_database)
    insert = """INSERT INTO accounts_user
        VALUES ('', NULL, gen_random_uuid(), %s, '', '', 'UTC', true, false, now())"""
    for name in "Zoë", "ZOË", "Strauss", "Strauß":
        query(empty_database, insert, name)
    with new_site({"DATABASE_URL": empty_database}) as site:
        site.manage("migrate")
        in_site(site, check_namesakes)
