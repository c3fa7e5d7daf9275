import socket
from types import SimpleNamespace

from rollbook.serving.network import home_network_urls


def test_home_network_addresses_come_from_real_interfaces(monkeypatch):
    interfaces = {
        "lo": "127.0.0.1",
        "wlan0": "192.168.1.20",
        "docker0": "172.17.0.1",
        "eth0": "169.254.3.4",
        "unplugged": "10.0.0.2",
    }
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in interfaces.items()
    }
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in interfaces}
    monkeypatch.setattr("psutil.net_if_addrs", lambda: addresses)
    monkeypatch.setattr("psutil.net_if_stats", lambda: states)
    assert home_network_urls(8000) == ["http://192.168.1.20:8000"]
