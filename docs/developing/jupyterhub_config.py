"""A small JupyterHub for a school. docs/developing/deployment.md says how to use it.

Pupils log in with their accounts on this machine, and each gets a copy of the course.
"""

import os
import sys
from pathlib import Path

c = get_config()  # noqa: F821

SERVER_SETTINGS = Path(__file__).resolve().parents[2] / "binder" / "jupyter_server_config.py"

# Put your own HTTPS proxy in front of this address.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"
c.PAMAuthenticator.allowed_groups = {"pupils", "teachers"}

# As the pupil: write whatever ~/shutbox lacks, which keeps edits, and then serve that folder.
start = 'shutbox copy ~/shutbox && exec jupyterhub-singleuser "$@"'
c.Spawner.cmd = ["sh", "-c", start, "sh", f"--config={SERVER_SETTINGS}"]
c.Spawner.environment = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.defpath}"}
c.Spawner.notebook_dir = "~/shutbox"
c.Spawner.default_url = "/voila/render/notebooks/start.ipynb"

# A class logs in all at once, and each server takes some seconds of CPU to start.
c.Spawner.http_timeout = 300
c.Spawner.start_timeout = 300
# Give a server's memory back once it has had no kernel for half an hour.
c.Spawner.args = ["--ServerApp.shutdown_no_activity_timeout=1800"]
