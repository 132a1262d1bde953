"""The probability explorers. static/ holds a script of the same name for each."""
