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
c.Spawner.args = [*c.Spawner.args, "--allow-root"]
"""


def find_proxy():
    folders = os.pathsep.join([str(NODE_MODULES / ".bin"), os.environ["PATH"]])
    return shutil.which("configurable-http-proxy", path=folders)


def start(folder, users):
    """A hub that `users` may log in to with PASSWORD. Each one's home is `folder`/NAME."""
    ports = set()
    while len(ports) < 3:
        ports.add(servers.free_port())
    settings = _SETTINGS.format(
        example=str(ROOT / "docs/developing/jupyterhub_config.py"),
        proxy=find_proxy(),
        password=PASSWORD,
        users=set(users),
        homes=str(folder / "{username}"),
        **dict(zip(("public", "private", "routing"), ports, strict=True)),
    )
    (folder / "jupyterhub_config.py").write_text(settings, encoding="utf-8")
    ready = r"JupyterHub is now running at (http://127\.0\.0\.1:\d+)"
    return servers.Server([sys.executable, "-m", "jupyterhub"], ready, cwd=folder)


def log_in(page, hub, user):
    """Ask for the user's server, without waiting for it."""
    page.goto(hub.origin)
    page.get_by_label("Username").fill(user)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
