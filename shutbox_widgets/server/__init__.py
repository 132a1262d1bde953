"""The `shutbox` command and the pages that it serves."""
