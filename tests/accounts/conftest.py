import pytest

from accounts.models import User
from tests.support.cast import account


@pytest.fixture
def owner(db):
    User.objects.filter(id=account("owner").id).update(is_owner=True)
    return account("owner")
