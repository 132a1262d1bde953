"""A hub service: `restarter.py SECONDS` looks that often for servers that stopped while in use.

A server with open work reports activity each minute, so it is always in use. The culler stops only
those that have long been idle. The hub counts stopping as activity, so the list is kept in a file.
"""

import json
import os
import sys
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path
from urllib.parse import quote

import requests

IN_USE = Path("servers-in-use.json")
RECENT = timedelta(minutes=10)
USERS = f"{os.environ['JUPYTERHUB_API_URL']}/users"

hub = requests.Session()
hub.headers["Authorization"] = f"token {os.environ['JUPYTERHUB_API_TOKEN']}"


def teachers():
    """The hub lists only those whom this service may see, a page at a time."""
    found = []
    while True:
        reply = hub.get(USERS, params={"offset": len(found)}, timeout=60)
        reply.raise_for_status()
        if not reply.json():
            return found
        found += reply.json()


def look():
    before = json.loads(IN_USE.read_text()) if IN_USE.exists() else []
    in_use = []
    for teacher in teachers():
        name, server = teacher["name"], teacher["servers"].get("")
        if server and server["ready"]:
            if datetime.now(UTC) - datetime.fromisoformat(server["last_activity"]) < RECENT:
                in_use.append(name)
        elif name in before:
            in_use.append(name)
            if not server:
                hub.post(f"{USERS}/{quote(name)}/server", timeout=60)
    draft = IN_USE.with_suffix(".new")
    draft.write_text(json.dumps(in_use))
    draft.replace(IN_USE)


while True:
    try:
        look()
    except requests.RequestException as error:
        print(f"The hub did not answer: {error}", file=sys.stderr)
    time.sleep(float(sys.argv[1]))
