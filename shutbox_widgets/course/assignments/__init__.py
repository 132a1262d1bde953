"""Work that a teacher sets, pupils' attempts at it, and their marks."""
