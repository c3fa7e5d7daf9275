"""The figures, said in a sentence."""

from rolls.statistics.scope import Scope
from rolls.statistics.tallies import Fortune, Tally

# Tests with an average chance beyond these were long shots, or safe bets.
POOR_ODDS, GOOD_ODDS = 0.4, 0.6

HOW_THE_DICE_WERE = {
    Fortune.UNLUCKY: "unlucky",
    Fortune.A_LITTLE_UNLUCKY: "a little unlucky",
    Fortune.A_LITTLE_LUCKY: "a little lucky",
    Fortune.LUCKY: "lucky",
}


def headline(tally: Tally, scope: Scope) -> str:
    """Was it the dice, or the odds?"""
    who = scope.character.name if scope.character else "The table"
    at = f" at {scope.skill.name}" if scope.skill else ""
    if tally.luck is Fortune.TOO_FEW:
        return "It is too early to blame the dice."
    poor, good = tally.chance < POOR_ODDS, tally.chance > GOOD_ODDS
    odds = "poor" if poor else "good" if good else "about even"
    if tally.luck is Fortune.AS_EXPECTED:
        if poor:
            return f"{who} was not unlucky{at}: the odds were just poor."
        return f"{who} did as expected{at}, with odds that were {odds}."
    agrees = good if tally.lift > 0 else poor
    ending = f"and the odds were {odds} to begin with" if agrees else f"with odds that were {odds}"
    return f"{who} was {HOW_THE_DICE_WERE[tally.luck]}{at}, {ending}."
