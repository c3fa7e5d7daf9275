from tests.discord.interactions import in_discord, send


def test_a_ping_is_answered():
    assert send({"type": 1}) == {"type": 1}


def test_a_command_that_the_site_lacks_says_so(two_d10):
    reply = in_discord(two_d10.player).run("juggle")

    assert reply.private
    assert "register them again" in reply.text
