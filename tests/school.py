"""A real JupyterHub with the configuration in docs/developing/school/, on loopback.

Folders and a shared password stand in for system accounts.
"""

import ctypes
import json
import os
import secrets
import shutil
import ssl
import subprocess
import sys
from contextlib import ExitStack, suppress
from importlib.util import find_spec
from urllib.parse import quote

import psutil

from tests import servers
from tests.browser.deploy import hub
from tests.browser.deploy.tools import NPM_INSTALL, ROOT, require
from tests.tablet import Tablet, Teacher

EXAMPLE = ROOT / "docs" / "developing" / "school"

_SETTINGS = """
c.JupyterHub.public_url = {origin!r}
c.JupyterHub.subdomain_host = {subdomains!r}
c.JupyterHub.load_groups = {groups!r}
c.JupyterHub.services.append({{"name": "test", "api_token": {token!r}}})
c.JupyterHub.load_roles.append({{"name": "admin", "services": ["test"]}})
c.Spawner.args = {flags!r}
c.Spawner.group_overrides["coding"]["spawner_override"]["args"].append("--allow-root")
"""


def require_hub():
    require(find_spec("jupyterhub"), 'Run: pip install ".[hub]"')
    require(hub.find_proxy(), f"The hub needs its proxy. Run: {NPM_INSTALL}")


def adopt_orphans(wanted):
    """Linux's PR_SET_CHILD_SUBREAPER. A container's first process may reap them late, or never."""
    if sys.platform == "linux":
        assert ctypes.CDLL(None).prctl(36, int(wanted), 0, 0, 0) == 0


class Caddy:
    """The example's Caddyfile, for `host` on a port of loopback, with a certificate of its own."""

    def __init__(self, folder, port, upstream, host="127.0.0.1"):
        places = os.pathsep.join([str(ROOT / ".ci" / "browsers" / "bin"), os.environ["PATH"]])
        program = require(shutil.which("caddy", path=places), "Run: .ci/install-browsers")
        names = ["IP:127.0.0.1"] if host == "127.0.0.1" else [f"DNS:{host}", f"DNS:*.{host}"]
        certificate = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=school"
        certificate += (
            f" -keyout school.key -out school.crt -addext subjectAltName={','.join(names)}"
        )
        subprocess.run(certificate.split(), cwd=folder, check=True, capture_output=True)
        self.tls = ssl.create_default_context(cafile=folder / "school.crt")
        # A `Tablet` reads and writes on two threads, which TLS 1.3's late tickets can hang.
        self.tls.maximum_version = ssl.TLSVersion.TLSv1_2
        sites = ", ".join(f"https://{name.partition(':')[2]}:{port}" for name in names)
        text = (EXAMPLE / "Caddyfile").read_text(encoding="utf-8")
        for old, new in {
            "maths.school.example, *.maths.school.example {": f"{sites} {{\nbind 127.0.0.1",
            "/etc/caddy": str(folder),
            "127.0.0.1:8000": f"127.0.0.1:{upstream}",
            # It must ask no authority, install no root, and leave port 80 alone.
            "admin off": "admin off\nauto_https off\nskip_install_trust\nocsp_stapling off",
        }.items():
            assert old in text
            text = text.replace(old, new)
        (folder / "Caddyfile").write_text(text, encoding="utf-8")
        environment = {**os.environ, **servers.own_home(folder / "caddy")}
        with (folder / "caddy.log").open("w") as log:
            self.process = subprocess.Popen(
                [program, "run"], cwd=folder, env=environment, stdout=log, stderr=log
            )
        try:
            servers.wait_until(lambda: servers.is_listening(port), "Caddy listened")
        except BaseException:
            self.__exit__()
            raise

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()


class School:
    """A running hub. All who use it share one home, `folder`/home, as under one system account.

    `flags` are for `shutbox class`, and `settings` are further lines for the hub. With a `host`
    under .localhost, each user has a subdomain. `hub` is its `servers.Server`.
    """

    def __init__(
        self, folder, teachers, coders=(), *, https=True, host="127.0.0.1", flags=(), settings=""
    ):
        require_hub()
        self.folder, self._token, self.tls = folder, secrets.token_hex(16), None
        self.hub, self._started = None, set()
        self.ports = hub.free_ports(4)
        self.origin = f"https://{host}:{self.ports[3]}"
        if not https:
            self.origin = f"http://{host}:{self.ports[0]}"
        ours = _SETTINGS.format(
            origin=self.origin,
            subdomains="" if host == "127.0.0.1" else self.origin,
            groups={"teachers": {"users": list(teachers)}, "pupils": {"users": list(coders)}},
            token=self._token,
            flags=list(flags),
        )
        example, users = EXAMPLE / "jupyterhub_config.py", [*teachers, *coders]
        hub.configure(folder, example, users, self.ports[:3], folder / "home", ours + settings)
        with ExitStack() as tidy:
            if https:
                self.caddy = tidy.enter_context(Caddy(folder, self.ports[3], self.ports[0], host))
                self.tls = self.caddy.tls
            tidy.callback(self.lose_power)
            self.start_hub()
            self._tidy = tidy.pop_all()

    def start_hub(self):
        """Again, if it has been stopped or killed."""
        self.hub = hub.run(self.folder, self.ports[0])

    def api(self, path, data=None):
        """The hub's answer to an administrator."""
        address = f"http://127.0.0.1:{self.ports[1]}/hub/api/{path}"
        reply = Tablet(address).get(address, data, {"Authorization": f"token {self._token}"})
        return json.loads(reply.text or "null")

    def server_of(self, name):
        """What the hub knows of this user's server, if that is ready."""
        server = self.api(f"users/{quote(name.lower())}")["servers"].get("")
        return server if server and server["ready"] else None

    def start_servers(self, *names):
        for name in names:
            self.api(f"users/{quote(name.lower())}/server", b"{}")
        servers.wait_until(lambda: all(map(self.server_of, names)), "the servers had started")
        self.processes()

    def process_of(self, name):
        return psutil.Process(self.server_of(name)["state"]["pid"])

    def address(self, name):
        """That of this user's server, with no last slash."""
        server = self.server_of(name)
        return (server["full_url"] or self.origin + server["url"]).rstrip("/")

    def tablet(self, name):
        """A device that has not been to this teacher's server yet."""
        return Tablet(self.address(name), self.tls)

    def log_in(self, name, to=None):
        """A device on which this user has logged in, and gone `to` a server: usually their own."""
        return HubUser(self, name, self.address(to or name))

    def processes(self):
        """The hub and all that it has started. Call this before killing it, as they outlive it."""
        with suppress(psutil.NoSuchProcess):
            if self.hub and self.hub.process.poll() is None:
                self._started.add(psutil.Process(self.hub.process.pid))
        for process in list(self._started):
            with suppress(psutil.NoSuchProcess):
                self._started.update(process.children(recursive=True))
        return servers.alive(each for each in self._started if each.is_running())

    def lose_power(self):
        """Leave not even a zombie, which the next hub would take for a live server or proxy."""
        adopt_orphans(True)
        try:
            self.processes()
            servers.end(self._started)
            if self.hub:
                self.hub.stop()
            psutil.wait_procs(self._started, timeout=30)
        finally:
            adopt_orphans(False)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._tidy.close()


class HubUser(Teacher):
    def __init__(self, school, name, address):
        Tablet.__init__(self, f"{school.origin}/hub", school.tls)
        self.get("/login")
        self.post("/login?next=/hub/home", username=name, password=hub.PASSWORD)
        self.origin = address
        self.landed = self.get("/")

    @property
    def pupils_link(self):
        return self.state()["view"]["link"]
