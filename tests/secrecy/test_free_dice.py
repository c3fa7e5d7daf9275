"""Free dice keep what their text holds: an NPC's values, a target, and a saved formula."""

from uuid import UUID

from rolls.actions.formulas import formula_save
from rolls.actions.free_dice import roll_free
from tests.secrecy.evening import AUDIENCES, LABEL, Evening, Secret, SecretIds
from tests.secrecy.test_matrix import assert_alike, seen

# Each succeeds, so that only hidden numbers differ.
GUARDS = (("1d20+@Notice vs 2", [9]), ("2d6[basilisk]+@Senses vs 3", [4, 4]))
VEXES = ("1d20+@Climb vs 10", "1d20+@Climb vs 12")


class DiceEvening(Evening):
    def _keep(self, secret):
        cast, version = self.cast, secret.gm_numbers
        shared = {"actor": cast.gm, "label": LABEL, "audience": secret.audience}
        guards, shown = GUARDS[version]
        throws = [(cast.vex, VEXES[version], [9]), (cast.guard, guards, shown)]
        made = []
        for step, (character, dice, physical) in enumerate([*throws, (None, f"d6+{version}", [1])]):
            with self._step(10 * AUDIENCES.index(secret.audience) + 2 + step):
                who = character and character.id
                made += roll_free(dice=dice, character_id=who, physical=physical, **shared)
                if character != cast.vex:
                    formula_save(actor=cast.gm, name="Bite", dice=dice, character_id=who)
        return SecretIds([each.id for each in made], UUID(int=0))


def test_a_player_learns_nothing_of_the_hidden_text(d100):
    evening = DiceEvening(d100)
    first, second = (
        seen(evening, [Secret(each, version) for each in ("outcome", "blind")], ["player"])
        for version in (0, 1)
    )
    assert_alike(first, second)


def test_a_gm_can_tell_the_versions_apart(d100):
    only = {"places_table: dice form", "places_table: NPC's formulas", "places_table: table"}
    first, second = (
        seen(DiceEvening(d100), [Secret("outcome", gm_numbers=version)], ["gm"], only=only)["gm"]
        for version in (0, 1)
    )
    assert {place for place in only if first[place] != second[place]} == only
