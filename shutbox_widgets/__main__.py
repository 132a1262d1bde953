"""`python -m shutbox_widgets` is the `shutbox` command, for when that is not on PATH."""

from .hosts.cli import main

main()
