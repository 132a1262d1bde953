"""Where widgets run, and the `shutbox` command that starts each host."""
