"""The desktop shortcut, and what it starts."""
