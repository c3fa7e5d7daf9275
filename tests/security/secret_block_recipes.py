from functools import partial

from campaigns.actions.notes import page_update
from campaigns.secret_blocks import parts

BLOCK = "::: secret\nBirch\n:::"


def of_secret_blocks(world):
    from tests.security.recipes import Recipe

    page, key = world.arguments["note_id"], parts(BLOCK)[0].key
    hiding = partial(page_update, actor=world.cast.gm, note_id=page, body=BLOCK)
    return {
        "POST note_reveal": Recipe({"block": key}, prepare=hiding),
        "POST api:note_reveal": Recipe({"key": key}, prepare=hiding),
    }
