"""Makes a small Pyodide distribution from npm's core and wheels from the package index."""

import hashlib
import json
import shutil
import sys

from shutbox_widgets.hosts.site import runtime
from tests.browser.deploy.tools import run


def assemble(core, folder):
    """Fill `folder` with the core, and with the packages that a site needs."""
    shutil.copytree(core, folder)
    lock = json.loads((core / runtime.LOCK).read_bytes())
    packages = runtime.needed(lock)
    wanted = [f"{name}=={entry['version']}" for name, entry in packages.items() if name != "numpy"]
    info = lock["info"]
    # The index has no WebAssembly wheel of the numpy that Pyodide builds for itself.
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--pre"]
    command += ["--only-binary=:all:", f"--python-version={info['python']}", f"--dest={folder}"]
    command += [f"--platform=pyemscripten_{info['abi_version']}_wasm32", "numpy", *wanted]
    run(*command)
    for wheel in folder.glob("*.whl"):
        name, version = wheel.name.split("-")[:2]
        digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
        entry = packages[name.lower().replace("_", "-")]
        entry.update(file_name=wheel.name, version=version, sha256=digest)
    (folder / runtime.LOCK).write_text(json.dumps(lock), encoding="utf-8")
    return folder
