"""nginx in front of a site, configured by the very text that docs/hosting.md gives."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

import httpx

from rollbook.database.programs import program
from tests.hosting.helpers import free_port, require
from tests.support.database import temporary_folder
from tests.support.processes import site_on_test_database
from tests.support.waiting import PATIENCE, wait_for

MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"


@contextmanager
def client_through_nginx():
    """An HTTPS client of a real site that runs, behind nginx, on the test's database."""
    nginx = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    require(nginx, "nginx")
    port = free_port()
    url = f"https://127.0.0.1:{port}"
    with temporary_folder() as folder, site_on_test_database("--url", url) as site:
        _make_certificate(folder)
        (folder / "nginx.conf").write_text(_configuration(folder, port, site))
        with subprocess.Popen([nginx, "-e", "stderr", "-c", folder / "nginx.conf"]) as proxy:
            try:
                wait_for(lambda: _is_listening(port) or proxy.poll() is not None, "nginx")
                trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
                with httpx.Client(
                    base_url=url, verify=trust, timeout=PATIENCE, trust_env=False
                ) as client:
                    yield client
            finally:
                proxy.terminate()


def _configuration(folder, port, site):
    server = (
        re.search(r"```nginx\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1]
        .replace("listen 443", f"listen 127.0.0.1:{port}")
        .replace("/etc/letsencrypt/live/rolls.example.org", str(folder))
        .replace("http://127.0.0.1:8000", site.url)
    )
    kinds = "client_body", "proxy", "fastcgi", "scgi", "uwsgi"
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    return (
        f"daemon off; pid {folder}/pid; events {{}} http {{ access_log off; {scratch} {server} }}"
    )


def _make_certificate(folder):
    options = (
        "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
        " -subj /CN=rollbook -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(
        [program("openssl"), *options.split()], cwd=folder, check=True, capture_output=True
    )


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
