"""The four outcomes of 2d10, best first."""

from campaigns.systems.values import Outcome

OUTCOMES = (
    Outcome(
        "cool_success",
        "Cool Success",
        "great",
        True,
        "It works, with something extra.",
        thread="benefit",
    ),
    Outcome("success", "Success", "good", True, "It works."),
    Outcome(
        "fade", "Fade", "mixed", True, "It works, but something goes wrong.", thread="complication"
    ),
    Outcome(
        "glitch",
        "Glitch",
        "awful",
        False,
        "It fails, and something goes wrong.",
        thread="complication",
    ),
)
