"""A school's JupyterHub, with one server for each teacher: see docs/developing/school.md."""

import grp
import sys
from pathlib import Path

c = get_config()  # noqa: F821
HERE = Path(__file__).resolve().parent

# The hub on which older pupils write code. They keep its kind of server.
load_subconfig(str(HERE.parent / "jupyterhub_config.py"))  # noqa: F821
# And its long wait: after a reboot, the hub spends that on any server whose process id was reused.
theirs = ("cmd", "args", "notebook_dir", "default_url", "http_timeout")
coding = {name: c.Spawner.pop(name) for name in theirs}
c.Spawner.group_overrides = {"coding": {"groups": ["pupils"], "spawner_override": coding}}
c.Spawner.cmd = ["shutbox", "class"]

# Your address, as in the Caddyfile. Subdomains keep one user's pages from reading another's.
c.JupyterHub.public_url = "https://maths.school.example"
c.JupyterHub.subdomain_host = c.JupyterHub.public_url

members = {group.gr_name: group.gr_mem for group in grp.getgrall()}
c.JupyterHub.load_groups = {
    name: {"users": members.get(name, [])} for name in ("teachers", "pupils")
}

# Servers outlive a restart of the hub.
c.JupyterHub.cleanup_servers = False

c.JupyterHub.services = [
    {
        "name": "culler",
        "command": [sys.executable, "-m", "jupyterhub_idle_culler", "--timeout=3600"],
    },
    {"name": "restarter", "command": [sys.executable, str(HERE / "restarter.py"), "30"]},
]
c.JupyterHub.load_roles = [
    {
        "name": "culler",
        "services": ["culler"],
        "scopes": ["list:users", "read:users:activity", "read:servers", "delete:servers"],
    },
    {
        "name": "restarter",
        "services": ["restarter"],
        "scopes": ["list:users!group=teachers", "servers!group=teachers"],
    },
]
