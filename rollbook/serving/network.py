"""The socket that the site listens on, and the addresses that lead to it."""

import errno
import ipaddress
import os
import socket
from collections.abc import Iterable, Iterator

import psutil

from rollbook.errors import HostingError

# Bridges to containers and virtual machines, which no friend's phone can reach.
VIRTUAL_INTERFACES = (
    "br-",
    "cni",
    "docker",
    "lxc",
    "lxd",
    "podman",
    "vbox",
    "veth",
    "virbr",
    "vmnet",
)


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


def urls_of(host: str, port: int) -> list[str]:
    """Where a listener is reached. The first is the likeliest to work for someone else."""
    if not ipaddress.ip_address(host).is_unspecified:
        return [_url(host, port)]
    return home_network_urls(port, ipv6=":" in host) or [_url("127.0.0.1", port)]


def home_network_urls(port: int, *, ipv6: bool = False) -> list[str]:
    """Read from this machine's own interfaces; nothing is sent to find them."""
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    addresses = [
        ipaddress.ip_address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        if name in running and not name.startswith(VIRTUAL_INTERFACES)
        for entry in entries
        if entry.family == socket.AF_INET or (ipv6 and entry.family == socket.AF_INET6)
    ]
    addresses.sort(key=lambda address: (address.version, not address.is_private))
    return [
        _url(str(address), port)
        for address in addresses
        if not (address.is_loopback or address.is_link_local)
    ]


def in_both_spellings(networks: Iterable[str]) -> Iterator[str]:
    """A socket that listens on `::` reports 192.0.2.1 as ::ffff:192.0.2.1, and any other as is."""
    for network in map(ipaddress.ip_network, networks):
        yield str(network)
        if network.version == 4:
            yield f"::ffff:{network.network_address}/{network.prefixlen + 96}"
        elif mapped := network.network_address.ipv4_mapped:
            yield f"{mapped}/{network.prefixlen - 96}"


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
