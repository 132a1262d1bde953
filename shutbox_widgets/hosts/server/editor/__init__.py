"""Make my own copy: the pages on which a teacher edits a lesson with no Python."""
