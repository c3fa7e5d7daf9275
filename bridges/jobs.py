from datetime import timedelta

from bridges.discord.posting import post_to_discord

JOBS = {post_to_discord: timedelta(seconds=2)}
