from datetime import timedelta

from rolls.discord.posting import post_to_discord

JOBS = {post_to_discord: timedelta(seconds=2)}
