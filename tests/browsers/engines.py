"""Debian's Firefox and WebKitGTK, each in a home of its own and behind the test's proxy."""

import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress

import psutil
import pytest
from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.browsers.marionette import Marionette
from tests.support.waiting import PATIENCE, wait_for

# Marionette turns off more of the kind, but only once Firefox has started.
QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.update.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "dom.security.https_first": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


class Program:
    """A process, and those that it starts."""

    def __init__(self, process):
        self.process = process

    def wait_for(self, condition):
        def has_happened():
            assert self.process.poll() is None, f"{self.process.args[0]} has stopped."
            return condition()

        return wait_for(has_happened, self.process.args[0])

    def send(self, number):
        processes = [self.process, *self.process.children(recursive=True)]
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.send_signal(number)
        return processes

    @contextmanager
    def frozen(self):
        processes = self.send(signal.SIGSTOP)
        wait_for(lambda: not any(map(is_running, processes)), "the browser to freeze")
        yield
        self.send(signal.SIGCONT)


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() not in (psutil.STATUS_STOPPED, psutil.STATUS_ZOMBIE)
    return False


@contextmanager
def running(name, *arguments, home, **variables):
    if not (path := shutil.which(name)):
        give_up = pytest.fail if os.environ.get("ROLLBOOK_REQUIRE_BROWSER") else pytest.skip
        give_up(f"This test needs {name} on the PATH.")
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": home,
        "TMPDIR": home,
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",  # Or one is started, and outlives the browser.
        **variables,
    }
    command = [path, *arguments]
    with psutil.Popen(command, env=environment, stdout=subprocess.PIPE, process_group=0) as process:
        try:
            yield Program(process)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def firefox(home, proxy_port):
    preferences = QUIET_FIREFOX | {"marionette.port": 0, "network.proxy.type": 1}
    for scheme in "http", "ssl":
        preferences[f"network.proxy.{scheme}"] = "127.0.0.1"
        preferences[f"network.proxy.{scheme}_port"] = proxy_port
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in preferences.items()]
    (home / "user.js").write_text("\n".join(lines))

    with running(
        *["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", home],
        home=home,
        MOZ_CRASHREPORTER_DISABLE="1",
        MOZ_REMOTE_SETTINGS_DEVTOOLS="1",  # Without it, `services.settings.server` is ignored.
    ) as program:
        chosen = home / "MarionetteActivePort"
        port = int(program.wait_for(lambda: chosen.exists() and chosen.read_text()))
        with socket.create_connection(("127.0.0.1", port), PATIENCE) as connection:
            options = webdriver.FirefoxOptions()
            yield webdriver.Remote(Marionette(connection), options=options), program


@contextmanager
def webkit(home, proxy_port):
    options = webdriver.WebKitGTKOptions()
    options.proxy = Proxy({"httpProxy": f"127.0.0.1:{proxy_port}"})
    with running("Xvfb", "-displayfd", "1", "-nolisten", "tcp", home=home) as screen:
        display = f":{int(screen.process.stdout.readline())}"
        port = free_port()
        with running("WebKitWebDriver", f"--port={port}", home=home, DISPLAY=display) as program:
            program.wait_for(program.process.net_connections)
            address = f"http://127.0.0.1:{port}"
            direct = ClientConfig(address, proxy=Proxy({"proxyType": ProxyType.DIRECT}))
            yield webdriver.Remote(RemoteConnection(client_config=direct), options=options), program


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]
