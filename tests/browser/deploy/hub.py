"""Runs the example JupyterHub on loopback, with folders in place of system accounts."""

import os
import shutil
import sys

from tests import servers
from tests.browser.deploy.tools import NODE_MODULES, ROOT

PASSWORD = "a password for tests"

_SETTINGS = """
load_subconfig({example!r})
c.JupyterHub.bind_url = "http://127.0.0.1:{public}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{private}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{routing}"
c.ConfigurableHTTPProxy.command = [{proxy!r}]
c.JupyterHub.authenticator_class = "shared-password"
c.SharedPasswordAuthenticator.user_password = {password!r}
c.Authenticator.allowed_users = {users!r}
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
"""


def find_proxy():
    folders = os.pathsep.join([str(NODE_MODULES / ".bin"), os.environ["PATH"]])
    return shutil.which("configurable-http-proxy", path=folders)


def free_ports(count):
    ports = set()
    while len(ports) < count:
        ports.add(servers.free_port())
    return list(ports)


def configure(folder, example, users, ports, homes, more=""):
    """Write the settings of a hub that `users` may log in to with PASSWORD."""
    settings = _SETTINGS.format(
        example=str(example),
        proxy=find_proxy(),
        password=PASSWORD,
        users=set(users),
        homes=str(homes),
        **dict(zip(("public", "private", "routing"), ports, strict=True)),
    )
    (folder / "jupyterhub_config.py").write_text(settings + more, encoding="utf-8")


def run(folder, port):
    ready = rf"JupyterHub is now running.*(http://127\.0\.0\.1:{port})"
    return servers.Server([sys.executable, "-m", "jupyterhub"], ready, cwd=folder)


def start(folder, users):
    """The hub on which pupils write code. Each one's home is `folder`/NAME."""
    example, ports = ROOT / "docs/developing/jupyterhub_config.py", free_ports(3)
    allow_root = 'c.Spawner.args.append("--allow-root")'
    configure(folder, example, users, ports, folder / "{username}", allow_root)
    return run(folder, ports[0])


def log_in(page, hub, user):
    """Ask for the user's server, without waiting for it."""
    page.goto(hub.origin)
    page.get_by_label("Username").fill(user)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
