"""The box for posts, and a post's menu."""

from functools import partial

from scenes.actions.posts import post_hide, post_withdraw


def of_post_pages(world):
    from tests.security.recipes import Recipe

    post = {"actor": world.cast.gm, "post_id": world.arguments["post_id"]}
    return {
        "POST post_write": Recipe({"text": "Birch"}),
        "POST post_edit": Recipe({"text": "Birch"}),
        "POST post_restore": Recipe(prepare=partial(post_withdraw, **post)),
        "POST post_show": Recipe(prepare=partial(post_hide, **post)),
    }
