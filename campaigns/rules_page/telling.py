"""One test's formulas, said alike on the rules page, in the editor and in the list of versions."""

from collections.abc import Iterator

from campaigns.rules_page.wording import in_words
from engine.language import tree
from engine.language.tree import Node
from engine.rulebooks import Choice, Rulebook, Test
from engine.rulebooks.tests import OTHER


class Teller:
    def __init__(self, book: Rulebook, test: Test) -> None:
        self.test = test
        own = {name: titled(name) for name in (*test.dice, *test.values)}
        labels = {key: each.label for key, each in book.lists.items()}
        labels |= {key: each.label for key, each in test.choices.items()}
        self.names = {"rating": "Rating", "modifier": "the modifiers", **own, **labels}

    def words(self, formula: Node) -> str:
        return self.as_written(tree.rewritten(formula, self.by_option))

    def as_written(self, formula: Node) -> str:
        """With an option's number, if that is what the formula has."""
        words = in_words(formula, self.names)
        if isinstance(formula, tree.Name) and (dice := self.test.dice.get(formula.name)):
            is_counted = isinstance(dice, tree.Dice | tree.Group) and dice.counting
            return f"the {'number counted in' if is_counted else 'total of'} {words}"
        return words

    def by_option(self, node: Node) -> Node | None:
        """`edge > 0` is "Edge is Advantage" to someone who never sees the option's number."""
        match node:
            case tree.Compare(tree.Name(key), tree.Number(value), comparison) if (
                key in self.test.choices
            ):
                holds, options = tree.COMPARISONS[comparison], self.test.choices[key].options
                if named := " or ".join(name for name, n in options.items() if holds(n, value)):
                    said = f"{self.names[key]} is {named}"
                    self.names[spelled := f"option {len(self.names)}"] = said
                    return tree.Name(spelled)
        return None

    def shows_numbers_of(self, choice: Choice) -> bool:
        """Whether its options' numbers do more than tell them apart."""
        told = (tree.rewritten(formula, self.by_option) for formula in self._formulas())
        return any(
            name.removeprefix(OTHER) == choice.key for each in told for name in tree.names_in(each)
        )

    def _formulas(self) -> Iterator[Node]:
        test, opposed = self.test, self.test.opposed
        formulas = [*test.dice.values(), *test.values.values(), test.amount]
        formulas += (result.when for result in test.results)
        if opposed:
            formulas += [opposed.margin, opposed.amount, *(each.when for each in opposed.results)]
        return filter(None, formulas)


def titled(name: str) -> str:
    """What to call some dice, or a value."""
    return name.replace("_", " ").capitalize()


def case_by_case(words: str) -> str:
    """With a line for each."""
    return words.replace("; otherwise ", ";\notherwise ")
