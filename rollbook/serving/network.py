"""The socket that the site listens on, and the addresses that lead to it."""

import errno
import ipaddress
import os
import socket

import psutil

from rollbook.errors import HostingError

# Bridges to containers and virtual machines, which no friend's phone can reach.
VIRTUAL_INTERFACES = ("br-", "docker", "veth", "virbr", "vmnet")


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise HostingError(
                f"Port {port} is already in use. Stop what is using it, "
                "or choose another with --port or ROLLBOOK_PORT."
            ) from error
        known = error.errno is not None and error.errno > 0
        cause = os.strerror(error.errno or 0) if known else "no such host"
        raise HostingError(f"Cannot listen on {host}, port {port} ({cause}).") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def local_url(host: str, port: int) -> str:
    if ipaddress.ip_address(host).is_unspecified:
        host = "127.0.0.1"
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def home_network_urls(port: int) -> list[str]:
    """Read from this machine's own interfaces; nothing is sent to find them."""
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    addresses = [
        ipaddress.IPv4Address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        if name in running and not name.startswith(VIRTUAL_INTERFACES)
        for entry in entries
        if entry.family == socket.AF_INET
    ]
    return [
        f"http://{address}:{port}"
        for address in addresses
        if not (address.is_loopback or address.is_link_local)
    ]
