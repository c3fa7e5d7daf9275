"""Live updates as server-sent events.

An ordinary view authorises the reader and calls `streams.open_stream`, which leaves a ticket on
the request. `asgi.with_streams` then takes the connection over outside Django's request cycle, so
an open stream holds no thread and no database connection. One `hub` in each process listens to
PostgreSQL and, when a campaign has new events, has `delivery` read and render them for every
stream of that campaign. A reader who is behind gets batches of their own, as fast as they read.

Each kind in `campaigns.events.kinds` renders its own data, as HTML or as JSON. A frame's `event:`
is the event's kind and its `id:` the cursor to resume from. Four more frames have no id: `ready`
(caught up), `ping`, `reload` (the cursor is unknown or the reader's access changed, so start
afresh) and `replaced` (the account opened too many streams). The last two end the stream.
"""
