"""Marking homework that comes back as files or codes."""
