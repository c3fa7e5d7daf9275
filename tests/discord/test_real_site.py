import pytest

from tests.discord.stand_in import TOKEN
from tests.support.processes import site_on_test_database
from tests.support.rolling import roll, side
from tests.support.waiting import wait_for

pytestmark = pytest.mark.slow


def test_a_running_site_posts_by_itself(transactional_db, table, discord):
    roll(table.player, side(table.vex), label="Break the door")

    with site_on_test_database(ROLLBOOK_DISCORD_API=discord.url) as site:
        (posted,) = wait_for(lambda: discord.channel, "the post")
        assert "Break the door" in posted
        assert TOKEN not in site.output
