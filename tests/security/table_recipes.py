"""What the writes of random tables need."""

PASTED = {"name": "Birch", "text": "Rain\nSun"}


def of_tables(world):
    from tests.security.recipes import Recipe

    names = "POST random_table_create", "POST random_table_edit", "PATCH api:table"
    return dict.fromkeys(names, Recipe(PASTED))
