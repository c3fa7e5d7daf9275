from accounts.models import NAME_LENGTH

__all__ = ["NAME_LENGTH"]

LABEL_LENGTH = 200
ROLL_NOTE_LENGTH = 2_000
NOTE_LENGTH = 100_000
# Secret blocks take none of a player's room. Putting them back can add a few lines.
STORED_NOTE_LENGTH = 2 * NOTE_LENGTH + 20_000

MODIFIERS = 20
MODIFIER_SIZE = 200
SIDES = 200
CONDITIONS = 30  # On one character, with the help that they have been given.
SCENE_MODIFIERS = 20
CONDITION_ROUNDS = 1_000
ITEMS_IN_USE = 20  # On one sheet.
STANDING_TERMS = CONDITIONS + SCENE_MODIFIERS + ITEMS_IN_USE

MEMBERS = 200
CHARACTERS = 2_000
SAVED_TESTS = 1_000
SIGNATURES = 20  # Of one character.
PAGES = 5_000
TAGS = 20  # Of one page.
TAG_LENGTH = 40
RULEBOOK_VERSIONS = 1_000  # Rolls name them, so none is dropped. Together they are at most 64 MB.
FORMULAS = 50  # Of one character, or one member.

OPEN_POLLS = 10
CLOSED_POLLS = 50  # Past that the oldest is dropped.
POLL_OPTIONS = 40

OPEN_REQUESTS = 500
ROLL_NOTES = 100
AMENDMENTS = 200
EFFECTS = 1_000  # Of one roll, with those that were undone.
TARGETS = 100  # That an amount is applied to at once.
# A roll from 0.1.0 can have any number of notes, and each change to it indexes them again.
SEARCHED_ROLL_NOTES = 2_000
SEARCHED_ROLL_NOTES_LENGTH = 2 * ROLL_NOTES * ROLL_NOTE_LENGTH

STREAMS = 20
