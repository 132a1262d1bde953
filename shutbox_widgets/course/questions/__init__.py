"""The kinds of question, how typed answers are read, and a pupil's tries."""
