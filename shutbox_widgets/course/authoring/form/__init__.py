"""A lesson notebook as a form that a teacher edits with no Python, and back again."""
