"""The links and ties that Discord's commands make, which pages undo."""

from functools import partial

from tests.discord.interactions import CHANNEL, in_discord


def of_discord(world):
    from tests.security.recipes import Recipe

    linking = partial(in_discord, world.cast.gm)
    return {
        "POST discord_unlink": Recipe(prepare=linking),
        "DELETE api:discord_link": Recipe(prepare=linking),
        "DELETE api:discord_untie": Recipe(prepare=linking),
        "POST discord_untie": Recipe({"channel": CHANNEL}, prepare=linking),
    }
