"""Notation and rulebooks at random, small enough for brute force. Some are refused when read."""

COMPARISONS = ["==", "!=", "<", "<=", ">", ">="]
INPUTS = ["rating", "edge", "level"]


def book_with(dice, results, values=None, opposed=None, more=""):
    """The text of a rulebook with one test, whose outcomes are a, b, c… in the results' order."""

    def table(formulas):
        return "{ " + ", ".join(f'{name} = "{text}"' for name, text in formulas.items()) + " }"

    def listed(conditions):
        rows = (
            f'{{ outcome = "{key}", when = "{c}" }}, '
            for key, c in zip("abcd", conditions, strict=False)
        )
        return f'results = [{"".join(rows)}{{ outcome = "z" }}]'

    outcomes = "".join(
        f'[[outcomes]]\nkey = "{key}"\nlabel = "{key}"\ntone = "good"\nsuccess = true\n'
        for key in "abcdz"
    )
    return f"""
        format = 1
        name = "Made up"
        summary = "For a test."
        [[lists]]
        key = "skill"
        label = "Skill"
        range = [0, 10]
        default = 0
        {outcomes}
        [[tests]]
        key = "test"
        label = "Test"
        dice = {table(dice)}
        values = {table(values or {})}
        {listed(results)}
        {more}
        [[tests.choices]]
        key = "level"
        label = "Level"
        range = [-5, 50]
        default = 2
        [[tests.choices]]
        key = "edge"
        label = "Edge"
        per_side = true
        range = [-1, 1]
        default = 0
        {"[tests.opposed]" + chr(10) + listed(opposed) if opposed else ""}
    """


def _one_of(random, *makers):
    return random.choice(makers)()


class Notation:
    def __init__(self, random, names=("@x",)):
        self.random, self.names = random, names

    def small(self):
        return self.random.choice([*self.names, "1d2", "1d3-1", "1+1"])

    def modifier(self):
        pick, face = self.random.choice, self.random.randint(1, 3)
        keep = pick(["kh", "kl", "dh", "dl"]) + pick(["1", "1", "2", f"({self.small()})"])
        match = pick(["", ">=", "<="]) + str(face)
        explode = pick(["!", "!!", "!p"]) + pick(["", "", f">={face}", f"={face}"])
        return pick([keep, keep, explode, f"ro{match}", f"rr{match}", f"mi{face}", f"ma{face}"])

    def counting(self):
        return self.random.choice(["cs>=2", "cs<=1", "cs=3", "cs>=3f1", "cs>=2f<=2"])

    def dice(self):
        pick = self.random.choice
        count = pick(["1", "2", "2", "3", "3", "4", f"({self.small()})"])
        faces = pick(["2", "3", "3", "3", "4", "F", f"(1+{self.small()})"])
        if self.random.random() < 0.02:
            count, faces = pick("12"), "66"
        return f"{count}d{faces}" + "".join(self.modifier() for _ in range(pick([0, 1, 1, 2, 3])))

    def braces(self, depth):
        items = ", ".join(self.total(depth - 1) for _ in range(self.random.randint(2, 3)))
        return "{" + items + "}" + self.random.choice(["kh1", "kl2", "dl1", "dh1kh1", ""])

    def total(self, depth=2):
        pick = self.random.choice
        if not depth:
            return pick([self.dice(), "1d2", "1d3", "2", *self.names])

        def part():
            return self.total(self.random.randrange(depth))

        return _one_of(
            self.random,
            self.dice,
            self.dice,
            lambda: self.dice() + self.counting(),
            lambda: self.braces(1) + pick(["", self.counting()]),
            lambda: f"({part()} {pick('+-*/')} {part()})",
            lambda: f"{pick(['floor', 'ceil', 'round'])}(({part()} - 3) / {pick(['2', '1d3'])})",
            lambda: f"{pick(['min', 'max'])}({part()}, {part()})",
            lambda: f"abs({part()} - 3)[cold]",
        )


class Rules:
    """Formulas that mix every reading of a few groups, through values and from both sides."""

    def __init__(self, random):
        self.random = random
        self.groups, self.numbers, self.conditions = [], list(INPUTS), []
        self.sides = [""]

    def book(self):
        dice, values = {}, {}
        for name in ["red", "blue", "grey"][: self.random.choice([1, 2, 2, 3])]:
            dice[name] = self.thrown()
            self.groups.append(name)
        kinds = (
            (self.number, self.numbers),
            (self.condition, self.conditions),
            (self.group, self.groups),
        )
        for name in ["one", "two", "three"][: self.random.randint(0, 3)]:
            make, names = self.random.choice([kinds[0], *kinds])
            values[name] = make(2)
            names.append(name)
        amount = f'amount = "{self.number(1)}"'
        results = [self.condition(2) for _ in range(3)]
        self.sides = ["", "other."]
        return book_with(dice, results, values, [self.condition(2) for _ in range(3)], amount)

    def thrown(self):
        notation, pick = Notation(self.random, ["rating"]), self.random.choice

        def plain():
            return pick(["1d4", "2d3", "3d2", "(rating)d3", "2dF", "3d3kh2", "1d2!"])

        return _one_of(
            self.random,
            *[plain] * 4,
            notation.dice,
            lambda: notation.braces(1),
            lambda: f"{plain()} + {plain()}",
            lambda: f"if(edge > 0, {plain()}, {plain()})",
            lambda: f"if(1 == 1d2 {pick(['or', 'and not'])} rating < 1d2, {plain()}, 1d2)",
            lambda: f"({pick(['highest', 'lowest', 'matching'])}(2d2))d2",
            lambda: "(count((2d2) >= 1d2))d2",
        )

    def name(self, names):
        return self.random.choice(self.sides) + self.random.choice(names)

    def group(self, depth):
        if not depth or self.random.random() < 0.6:
            return self.name(self.groups)
        return _one_of(
            self.random,
            lambda: f"({self.group(depth - 1)} + {self.group(depth - 1)})",
            lambda: f"if({self.condition(0)}, {self.group(depth - 1)}, {self.group(0)})",
            lambda: f"{{{self.number(0)}, {self.number(depth - 1)}, 2}}kh2",
        )

    def number(self, depth):
        pick = self.random.choice
        if not depth:
            return pick([self.name(self.groups), self.name(self.numbers), pick("0123")])

        def part():
            return self.number(self.random.randrange(depth))

        def reading():
            return f"{pick(['highest', 'lowest', 'size', 'matching'])}({self.group(depth)})"

        return _one_of(
            self.random,
            reading,
            reading,
            lambda: f"count({self.name(self.groups)} {pick(COMPARISONS)} {part()})",
            lambda: f"count({self.group(depth)} {pick(COMPARISONS)} {pick(['2', 'level'])})",
            lambda: f"({part()} {pick('+-')} {part()} {pick('+-*')} {part()})",
            lambda: f"{pick(['min', 'max'])}({part()}, {part()}, {part()})",
            lambda: pick([f"abs({part()})", f"mod({part()}, 3)", f"({part()} / 2)"]),
            lambda: f"if({(divisor := part())} == 0, 1, {part()} / {divisor})",
            lambda: f"if({self.condition(depth - 1)}, {part()}, {part()})",
            lambda: f"({part()} / {part()})" if self.random.random() < 0.2 else part(),
        )

    def condition(self, depth):
        pick = self.random.choice
        if self.conditions and self.random.random() < 0.2:
            return self.name(self.conditions)
        if depth and self.random.random() < 0.3:
            left, right = self.condition(depth - 1), self.condition(depth - 1)
            return f"({left} {pick(['and', 'or', 'and not'])} {right})"
        return f"{self.number(depth)} {pick(COMPARISONS)} {self.number(max(depth - 1, 0))}"
