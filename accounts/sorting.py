"""Names are sorted in the database, as people sort them: alice, Éric, Goblin 2, Goblin 10."""

# The `db_collation` of a column that lists are ordered by. An accounts migration defines it.
ALPHABETICAL = "alphabetical"
