"""The secrecy matrix: audience × viewer × every place that a roll can appear.

Looking for a leaked number proves little, as a count, an order or an extra event leaks too. So the
same evening is played twice, with the same clock and the same random ids, differing only in what
the viewer must not know. Every place must then give the viewer the same bytes.

A place is added in any `places_*.py` here. Its `places(view)` yields `(name, fetch)` for all
that `view.viewer` can ask for; see `evening.View`. `fetch()` gives a response, or bytes.
"""
