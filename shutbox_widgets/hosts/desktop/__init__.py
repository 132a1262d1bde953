"""The desktop shortcut. It starts ../windowless.py."""
