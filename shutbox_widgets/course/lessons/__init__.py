"""A lesson: its outline, its computed content, and a pupil's way through it."""
