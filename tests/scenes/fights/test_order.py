"""The rules of the turn, under any run of what a GM can do. They need no database."""

from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from scenes.fights.order import Order
from scenes.models import Entry, Fight

NUMBERS = st.none() | st.integers(0, 3)
ANYONE = st.integers(0, 99)
has_entries = precondition(lambda table: table.order.entries)


class Table(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.down, self.arrivals = set(), 0
        self.order = Order(Fight(), [], self.down.__contains__)

    @property
    def now(self):
        return self.order.fight.round, self.order.current

    def pick(self, number):
        return self.order.entries[number % len(self.order.entries)]

    @rule(number=NUMBERS, hidden=st.booleans())
    def add(self, number, hidden):
        before, others = self.now, self.order.entries[:]
        self.arrivals += 1
        entry = Entry(initiative=number, hidden=hidden, arrival=self.arrivals)
        self.order.place(entry)
        assert [each for each in self.order.entries if each != entry] == others
        if others:
            assert self.now == before
        else:
            self.order.begin()

    @has_entries
    @rule(who=ANYONE, ahead_of=ANYONE)
    def move(self, who, ahead_of):
        before = self.now
        self.order.move(self.pick(who), before=self.pick(ahead_of))
        assert self.now == before

    @has_entries
    @rule(who=ANYONE)
    def fell_or_heal(self, who):
        self.down ^= {self.pick(who)}

    @has_entries
    @rule(who=ANYONE)
    def hide_or_reveal(self, who):
        self.pick(who).hidden ^= True

    @has_entries
    @rule(who=ANYONE)
    def remove(self, who):
        before, entry = self.now, self.pick(who)
        self.order.pass_on(entry)
        self.order.remove(entry)
        if entry != before[1]:
            assert self.now == before
        elif set(self.order.entries) - self.down:
            assert self.order.current not in self.down

    @has_entries
    @rule(and_back=st.booleans())
    def next(self, and_back):
        (round_before, current), entries = self.now, self.order.entries
        place = entries.index(current) + 1
        coming = [(round_before, e) for e in entries[place:]]
        coming += [(round_before + 1, e) for e in entries]
        standing = [each for each in coming if each[1] not in self.down]
        reached = self.order.advance()
        assert self.now == (standing[0] if standing else (round_before, current))
        if standing and and_back:
            assert self.order.go_back() == reached
            assert self.now == (round_before, current)

    @has_entries
    @rule()
    def play_a_whole_round(self):
        standing = [each for each in self.order.entries if each not in self.down]
        self.order.advance()
        (round_before, first), acted = self.now, []
        for _ in standing:
            acted.append(self.order.current)
            self.order.advance()
        assert set(acted) == set(standing)
        assert self.now == (round_before + bool(standing), first)

    @has_entries
    @rule(who=ANYONE)
    def choose(self, who):
        if (chosen := self.pick(who)) != self.order.current:
            self.order.line_up(chosen)
            self.order.advance(chosen=chosen)
            assert self.order.current == chosen or self.order.current.hidden

    @has_entries
    @rule(who=ANYONE)
    def interrupt(self, who):
        (round_before, current), entry = self.now, self.pick(who)
        if entry != current:
            self.order.interrupt(entry)
            assert self.now == (round_before, entry)
            assert self.order.after(entry)[0] == current

    @invariant()
    def players_are_shown_only_what_they_see(self):
        order, fight = self.order, self.order.fight
        order.settle()
        assert bool(order.current) == bool(order.entries)
        assert fight.shown_turn in ([each.id for each in order.visible] or [None])
        assert fight.shown_round <= fight.round
        if order.current and not order.current.hidden:
            assert (fight.shown_round, fight.shown_turn) == (fight.round, fight.turn)


TestTable = Table.TestCase
TestTable.settings = settings(max_examples=40, stateful_step_count=30)


@given(st.lists(st.tuples(NUMBERS, st.booleans()), max_size=8))
def test_placing_one_by_one_sorts_and_keeps_ties_as_they_were_added(arrivals):
    entries = [Entry(initiative=n, hidden=h, arrival=i) for i, (n, h) in enumerate(arrivals)]
    order = Order(Fight(), [], bool)
    for entry in entries:
        order.place(entry)
    assert order.entries == sorted(
        entries, key=lambda e: 1 if e.initiative is None else -e.initiative
    )


@given(st.lists(st.tuples(NUMBERS, st.booleans()), max_size=6), NUMBERS)
def test_where_a_newcomer_lands_in_any_order_tells_of_no_hidden_entry(arranged, number):
    entries = [Entry(initiative=n, hidden=h, arrival=i) for i, (n, h) in enumerate(arranged)]
    whole = Order(Fight(), entries, bool)
    without, newcomer = Order(Fight(), whole.visible, bool), Entry(initiative=number, arrival=9)
    whole.place(newcomer)
    without.place(newcomer)
    assert whole.visible == without.entries
