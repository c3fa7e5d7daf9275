"""A home network between a browser and the site, which can fail as one does."""

import select
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

# Unlike 127.0.0.1, this is no secure context, so pages lack all that they lack on plain HTTP.
ORIGIN = "http://rollbook.test"


class Network(socketserver.ThreadingTCPServer):
    """The browser's proxy. Whatever it is asked for, it connects only to the site."""

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), Relay)
        self.port = self.server_address[1]
        self.site = urlsplit(site)
        self.connections, self.forgotten = set(), set()

    def cut(self):
        """End every connection, and tell the browser."""
        for connection in self.connections.copy():
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def forget(self):
        """Let every connection die without a word, as a router does while a phone sleeps."""
        self.forgotten |= self.connections.copy()

    def verify_request(self, request, client_address):
        self.connections.add(request)
        return True


class Relay(socketserver.BaseRequestHandler):
    def handle(self):
        browser, network = self.request, self.server
        address = network.site.hostname, network.site.port
        with suppress(OSError), socket.create_connection(address) as site:
            while True:
                sender = select.select([browser, site], [], [])[0][0]
                if browser in network.forgotten:
                    break
                if not (data := sender.recv(2**16)):
                    return
                (site if sender is browser else browser).sendall(data)
            site.close()
            browser.recv(1)  # Only by speaking does the browser find out.


@contextmanager
def network_to(site):
    with Network(site) as network:
        threading.Thread(target=network.serve_forever, args=[0.05]).start()
        try:
            yield network
        finally:
            network.shutdown()
            network.cut()
