from functools import cached_property

from tests.security.calls import api_calls, bare_calls, form_calls, pages
from tests.security.visitor import Visitor


class Sweep:
    """All that can be sent in a world. Finding it out takes seconds, so each part is kept."""

    def __init__(self, world):
        # Now, because what a test stores goes when the test ends.
        self.world, self.gm = world, Visitor(world.cast.gm)

    @cached_property
    def pages(self):
        return pages(self.world, self.gm)

    @cached_property
    def forms(self):
        stranger = Visitor()
        return form_calls(self.world, {self.gm: self.pages, stranger: pages(self.world, stranger)})

    @cached_property
    def api(self):
        return api_calls(self.world)

    @cached_property
    def calls(self):
        """Each route bare, and then with whatever the GM can fill in."""
        filled = [call for visitor, call in self.forms if visitor is self.gm] + self.api
        return bare_calls(self.world) + [c for c in filled if c.data or c.files or c.prepare]

    @cached_property
    def working(self):
        """For each write that the GM can make, a call that makes it. One with data comes first."""
        found = {}
        for call in reversed(self.calls):
            if not call.is_safe and call.name not in found and self.gm.send(call).worked:
                found[call.name] = call
        return found
