"""The notation at a glance: under each heading, a text to type and what it does."""

EXAMPLES = {
    "Dice and sums": {
        "2d6+3": "Two six-sided dice, plus 3",
        "d%": "A number from 1 to 100",
        "4dF": "Fate dice, each −1, 0 or +1",
        "d66": "Two d6, read as tens and units",
        "(2d6+3)/2": "Half, rounded down. ceil() rounds up",
        "max(1,d4-2)": "Never less than 1",
    },
    "Keeping and rerolling": {
        "1d20+5 adv": "The higher of two d20. dis takes the lower",
        "4d6kh3": "Keep the highest three. kl keeps the lowest, and dl and dh drop",
        "3d6!": "Each 6 adds a die. !! adds to the same die",
        "2d6ro1": "Reroll each 1 once. rr1 goes on until none is left",
        "2d6min2": "No die counts as less than 2",
        "{1d8!, 1d6!}kh1": "The higher of two totals",
    },
    "Success and failure": {
        "1d20+5 vs 15": "A success on 15 or more",
        "d100 vs <=45": "A success on 45 or less",
        "8d10>=7": "Count the dice that show 7 or more",
        "8d10>=7f1": "The same, less one for each 1",
    },
    "Names and repeats": {
        "1d20+5 # Stealth": "Says what the roll is for",
        "2d6[fire]+1d4[cold]": "Each part has its own subtotal",
        "6x 4d6kh3": "Six totals on one card",
        "1d20+@Agility": 'A trait or a counter of whoever rolls. With a space: @"First aid"',
    },
}
