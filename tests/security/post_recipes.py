"""Posts, in the API."""

from functools import partial

from scenes.actions.posts import post_edit, post_hide, post_withdraw, post_write


def a_post(cast, text):
    """The GM's, as Vex, with an earlier text. A player's whisper comes before it."""
    post_write(actor=cast.player, text=text, to=[cast.other_player.id])
    post = post_write(actor=cast.gm, text=f"{text} at first", character_id=cast.vex.id)
    return post_edit(actor=cast.gm, post_id=post.id, text=text)


def of_posts(world):
    from tests.security.recipes import Recipe

    post = {"actor": world.cast.gm, "post_id": world.arguments["post_id"]}
    return {
        "PATCH api:post": Recipe({"text": "Birch"}),
        "POST api:post_restore": Recipe(prepare=partial(post_withdraw, **post)),
        "DELETE api:post_hidden": Recipe(prepare=partial(post_hide, **post)),
    }
