"""A test as a command's options set it up, with the roll form's defaults for the rest."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from django.core.exceptions import PermissionDenied, ValidationError

from bridges.commands.typed.characters import all_characters, own_characters, usual_character
from bridges.commands.typed.choices import (
    Choice,
    read_choices,
    read_value,
    suggest_choices,
    suggest_values,
)
from bridges.commands.typed.dice import looks_like_dice
from bridges.commands.typed.menus import Item, Menu
from bridges.commands.typed.testables import Testable, testables
from campaigns.access.characters import controls, get_character
from campaigns.numbers import read_whole_number
from campaigns.systems import System
from campaigns.systems.picks import TEST, USUAL, Pick, lead_pick
from campaigns.text import listed
from rolls.access.rosters import ListedCharacter, Roster
from rolls.specs import Modifier, RollSpec, SideSpec

DIFFICULTY = "difficulty"


class Setup:
    """Each part is read when it is first needed, so that suggestions can use a half-typed one."""

    def __init__(self, roster: Roster, test: str, typed: Mapping[str, str]) -> None:
        self.roster, self.test, self.typed = roster, test, typed
        self.viewer, self.campaign = roster.viewer, roster.viewer.campaign

    def spec(self) -> RollSpec:
        if not self.viewer.can_play:
            raise PermissionDenied("Spectators can only watch.")
        if not self.campaign.rules.has_tests:
            raise ValidationError("This game has no tests. Use /roll, with dice such as 2d6+3.")
        if not self.roller:
            names = listed(item.label for item in own_characters(self.roster).items)
            raise ValidationError(
                f"Say who rolls, with the character option: {names}."
                if names
                else "You have no character in this campaign. /roll needs none."
            )
        chosen, target, opponent = self._chosen(), self._named("target"), self.opponent
        picks = dict(self.testable.picks)
        picks |= _settled(self._side_picks, picks | chosen)
        sides = [SideSpec(self.roller.id, picks=picks, modifiers=list(self._modifiers()))]
        price = self.typed.get("price")
        if "deal" in self.typed and not price:
            raise ValidationError("A deal needs a price. Give one, or leave the deal out.")
        return RollSpec(
            [*sides, SideSpec(opponent.id)] if opponent else sides,
            opposed=bool(opponent),
            label=self.typed.get("label", ""),
            saved_test=self.testable.saved.id if self.testable.saved else None,
            options={**_settled(self._options, chosen), **self.testable.options},
            target=target.id if target else None,
            price=read_whole_number(price) if price else None,
            selling=self.typed.get("deal") == "selling",
        )

    # Who.

    @cached_property
    def roller(self) -> ListedCharacter | None:
        name = self.typed.get("character")
        return own_characters(self.roster).find(name) if name else usual_character(self.roster)

    @cached_property
    def opponent(self) -> ListedCharacter | None:
        """An opposed saved test faces its target."""
        is_opposed = self.testable.saved and self.testable.saved.opposed
        return self._named("opponent") or (self._named("target") if is_opposed else None)

    @property
    def must_ask(self) -> bool:
        return self.opponent is not None and not controls(self.viewer, self.opponent)

    def _named(self, option: str) -> ListedCharacter | None:
        name = self.typed.get(option)
        return all_characters(self.roster).find(name) if name else None

    # What.

    @cached_property
    def menu(self) -> Menu[Testable]:
        sheet = get_character(self.viewer, self.roller.id).sheet if self.roller else None
        return testables(self.roster, self.roller, sheet)

    @cached_property
    def testable(self) -> Testable:
        if looks_like_dice(self.test) and not self.menu.get(self.test):
            raise ValidationError("Those are dice, and not a skill. Give them to /roll.")
        return self.menu.find(self.test)

    @cached_property
    def rules(self) -> System:
        return self.campaign.rules.for_test(self.testable.options)

    # How.

    def suggest_difficulties(self, typed: str) -> list[Item[Any]]:
        if not (pick := self._difficulty):
            return self._rungs.suggest(typed)
        return suggest_values(pick, typed) if pick in self._options else []

    def suggest_choices(self, typed: str) -> list[Item[Choice]]:
        others = [pick for pick in self._options if pick != self._difficulty]
        return suggest_choices([*self._side_picks, *others], typed)

    @cached_property
    def _options(self) -> list[Pick]:
        """Those still open. A saved test settles some, and a contest has no use for others."""
        offered, settled = self.rules.test_picks(self.campaign.traits), self.testable.options
        idle = {TEST, *settled, *(pick.replaces for pick in offered if pick.key in settled)}
        return [p for p in offered if p.key not in idle and (p.when_opposed or not self.opponent)]

    @cached_property
    def _side_picks(self) -> list[Pick]:
        """Likewise. A saved test that names no trait leaves the skill open."""
        offered, saved = self.rules.side_picks(self.campaign.traits), self.testable.saved
        lead, given = lead_pick(offered), saved.picks if saved else self.testable.picks
        settled = {pick.key for pick in offered if pick.key in given and not pick.follows_skill}
        if lead and any(pick.needs_sheet and pick.key in given for pick in offered):
            settled.add(lead.key)
        return [pick for pick in offered if pick.key not in settled]

    @cached_property
    def _difficulty(self) -> Pick | None:
        """The choice of that name, or else the one that the GM's grid of odds steps through."""
        offered = {pick.key: pick for pick in self.rules.test_picks(self.campaign.traits)}
        keys = [DIFFICULTY, *(key for rung in self.rules.ladder for key in rung.options)]
        return next((offered[key] for key in keys if key in offered), None)

    @property
    def _rungs(self) -> Menu[int]:
        """For a game that makes a test harder with a modifier."""
        return Menu(DIFFICULTY, (Item(rung.modifier, rung.label) for rung in self.rules.ladder))

    def _chosen(self) -> dict[str, str]:
        still_open = [*self._side_picks, *self._options]
        choices = list(read_choices(still_open, self.typed.get("choices", "")))
        if (typed := self.typed.get(DIFFICULTY)) and (pick := self._difficulty):
            if pick not in self._options:
                reason = "A contest has no" if self.opponent else "This test sets its own"
                raise ValidationError(f"{reason} {pick.label.lower()}. Leave that option out.")
            choices.append((pick, read_value(pick, typed)))
        chosen: dict[str, str] = {}
        for pick, value in choices:
            if chosen.setdefault(pick.key, value) != value:
                raise ValidationError(f"{pick.label} is given twice. Choose one.")
        for pick, _ in choices:
            if pick.replaces in chosen:
                raise ValidationError(f"{pick.label} takes the place of the {pick.replaces}.")
        return chosen

    def _modifiers(self) -> Iterator[Modifier]:
        if (typed := self.typed.get(DIFFICULTY)) and not self._difficulty:
            # A bare 20 is refused, as it could mean easier or harder.
            if (step := self._rungs.get(typed, in_full=True)) is None:
                steps = listed(item.label for item in self._rungs.items)
                raise ValidationError(
                    f"Here a difficulty is added to the roller’s number: {steps}. "
                    "For any other, give a modifier."
                    if steps
                    else "This test has no difficulty. Leave that option out."
                )
            if step:
                yield Modifier(DIFFICULTY.capitalize(), step)
        if value := read_whole_number(self.typed.get("modifier") or "0"):
            yield Modifier("", value)


def _settled(picks: list[Pick], chosen: Mapping[str, str]) -> dict[str, str]:
    """What is not chosen is as the roll form starts."""
    return {p.key: chosen.get(p.key, USUAL if p.remembered else p.initial) for p in picks}
