"""Drops a reader who has stopped reading, whatever the answer.

uvicorn would wait for them for ever, in `send` and in closing alike, and ASGI has no way to abort.
"""

import asyncio
import socket
import struct

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

PATIENCE_SECONDS: float = 30
CHECKS = 10
# The kernel would take megabytes, and make room so seldom that a slow reader looked stalled.
MOST_UNSENT_IN_KERNEL = 64 * 1024


class ImpatientProtocol(HttpToolsProtocol):
    _next_check: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        transport.set_write_buffer_limits(0)  # So that any byte left waiting pauses the writing.
        line = transport.get_extra_info("socket")
        line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, MOST_UNSENT_IN_KERNEL)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._watch(self.transport.get_write_buffer_size(), CHECKS)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._stop_watching()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._stop_watching()

    def _watch(self, unsent_before: int, checks_left: int) -> None:
        unsent = self.transport.get_write_buffer_size()
        if unsent < unsent_before:
            checks_left = CHECKS
        if checks_left:
            delay = PATIENCE_SECONDS / CHECKS
            self._next_check = self.loop.call_later(delay, self._watch, unsent, checks_left - 1)
        else:
            self._reset()

    def _stop_watching(self) -> None:
        if self._next_check:
            self._next_check.cancel()

    def _reset(self) -> None:
        """Without lingering, or the kernel would keep the connection to offer what it holds."""
        line = self.transport.get_extra_info("socket")
        line.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", True, 0))
        self.transport.abort()
