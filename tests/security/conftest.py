import pytest
from django.db import transaction
from django.test import override_settings

from accounts.models import Site, User
from accounts.tasks.kinds import TASK_KINDS, Outcome
from rollbook.backups.actions import TASK_KIND as BACKUP
from rollbook.folders import DataFolder
from tests.security.sweep import Sweep
from tests.security.world import make_world


@pytest.fixture(scope="module")
def one_backup(tmp_path_factory):
    """There is one to download, and asking for another runs no pg_dump."""
    folder = DataFolder(tmp_path_factory.mktemp("data"))
    folder.backups.mkdir()
    (folder.backups / "2026-01-09T193000+0000_daily.backup").touch()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ROLLBOOK_DATA", str(folder.path))
        patch.setitem(TASK_KINDS, BACKUP, lambda *_: Outcome("Made.", "/owner/", "See it"))
        yield


@pytest.fixture(scope="module")
def shared_sweep(django_db_setup, django_db_blocker, one_backup):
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
