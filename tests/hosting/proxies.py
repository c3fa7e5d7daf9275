"""A proxy in front of a site, configured by the very text that docs/hosting.md gives."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

import httpx
import trustme

from tests.hosting.helpers import free_port, require
from tests.support.database import temporary_folder
from tests.support.processes import site_on_test_database
from tests.support.waiting import PATIENCE, wait_for

MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"

# Caddy asks nobody for a certificate, trusts none of its own, and takes no orders.
CONFINED = """{
    admin off
    auto_https off
    default_bind 127.0.0.1
    ocsp_stapling off
    skip_install_trust
}
"""


def nginx(folder, port, site):
    server = (
        _from_the_manual("nginx")
        .replace("listen 443", f"listen 127.0.0.1:{port}")
        .replace("/etc/letsencrypt/live/rolls.example.org", str(folder))
        .replace("http://127.0.0.1:8000", site.url)
    )
    kinds = "client_body", "proxy", "fastcgi", "scgi", "uwsgi"
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; pid {folder}/pid; events {{}} http {{ access_log off; {scratch} {server} }}"
    )
    return ["-e", "stderr", "-c", folder / "nginx.conf"]


def caddy(folder, port, site):
    certificate = f"tls {folder}/fullchain.pem {folder}/privkey.pem"
    server = (
        _from_the_manual("caddyfile")
        .replace("127.0.0.1:8000", f"127.0.0.1:{site.port}")
        .replace("rolls.example.org {", f"https://127.0.0.1:{port} {{\n{certificate}")
    )
    (folder / "Caddyfile").write_text(CONFINED + server)
    return ["run", "--config", folder / "Caddyfile"]


@contextmanager
def client_through(proxy):
    """An HTTPS client, and the real site that it reaches, which runs on the test's database."""
    name = proxy.__name__
    program = shutil.which(name) or shutil.which(f"/usr/sbin/{name}")
    require(program, name)
    port = free_port()
    url = f"https://127.0.0.1:{port}"
    with temporary_folder() as folder, site_on_test_database("--url", url) as site:
        trust = _make_certificate(folder)
        command = [program, *proxy(folder, port, site)]
        with subprocess.Popen(command, env={"HOME": str(folder)}) as process:
            try:
                wait_for(lambda: _is_listening(port) or process.poll() is not None, name)
                with httpx.Client(
                    base_url=url, verify=trust, timeout=PATIENCE, trust_env=False
                ) as client:
                    yield client, site
            finally:
                process.terminate()


def _from_the_manual(language):
    return re.search(f"```{language}\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1]


def _make_certificate(folder):
    authority, trust = trustme.CA(), ssl.create_default_context()
    certificate = authority.issue_cert("127.0.0.1")
    certificate.cert_chain_pems[0].write_to_path(folder / "fullchain.pem")
    certificate.private_key_pem.write_to_path(folder / "privkey.pem")
    authority.configure_trust(trust)
    return trust


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
