"""The form for choosing rules."""
