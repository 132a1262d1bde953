"""The `shutbox` command."""

import argparse
import asyncio
import sys
import threading
import webbrowser
from pathlib import Path

from .catalogue import Catalogue
from .network import DEFAULT_PORT, listen, origin


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=DEFAULT_PORT)
    parser.add_argument("--no-browser", action="store_true")
    parser.add_argument("--lessons", type=Path)
    options = parser.parse_args()
    sockets = listen(options.host, options.port)
    url = origin(options.host, sockets[0].getsockname()[1]) + "/"
    from .app import serve

    def started() -> None:
        print(url, flush=True)
        if not options.no_browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    sys.exit(asyncio.run(serve(sockets, Catalogue(options.lessons), started, 60)))
