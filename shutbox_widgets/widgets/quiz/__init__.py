"""A quiz, as a pupil takes it."""
