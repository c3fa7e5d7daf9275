"""How large a rulebook may be. Whatever keeps within these fits where the site stores it."""

FORMAT = 1
FILE_SIZE = 64 * 1024  # In bytes.
NESTING = 8  # Of TOML's brackets and dotted keys. The format itself needs 5.
MISTAKES = 100  # Reported at once.

KEY_LENGTH = 24
OUTCOME_KEY_LENGTH = 32
NAME_LENGTH = 100  # Of the game, a trait or a counter.
LABEL_LENGTH = 60
SUMMARY_LENGTH = 200
TEXT_LENGTH = 2_000

LISTS = 12
TRAITS = 200  # In all lists together.
COUNTERS = 20
OUTCOMES = 50
TESTS = 30
POINT_USES = 10

# In one test.
PICKS = 4
CHOICES = 8
OPTIONS = 30  # Of one choice.
GROUPS = 10
VALUES = 30
RESULTS = 50

NUMBER_SIZE = 10_000  # In a range or an option.
ADD_SIZE = 200
