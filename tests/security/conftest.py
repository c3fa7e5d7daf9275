import pytest
from django.db import transaction
from django.test import override_settings

from accounts.models import Site, User
from tests.security.sweep import Sweep
from tests.security.world import make_world


@pytest.fixture(scope="module")
def shared_sweep(django_db_setup, django_db_blocker):
    """In 2d10, whose Luck and attitudes leave no route without a use. Its GM owns the site."""
    emailing = override_settings(ROLLBOOK_SENDS_EMAIL=True)
    with django_db_blocker.unblock(), transaction.atomic(), emailing:
        world = make_world("2d10")
        owner = User.objects.filter(id=world.cast.gm.user_id)
        owner.update(is_owner=True, time_zone="Pacific/Auckland")
        Site.objects.update(open_sign_up=True)
        yield Sweep(world)
        transaction.set_rollback(True)


@pytest.fixture
def sweep(shared_sweep, db):
    """One for a module's tests, none of which can then be transactional."""
    return shared_sweep


@pytest.fixture
def world(sweep):
    return sweep.world
