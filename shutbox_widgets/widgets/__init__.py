"""The widgets. Python decides and words everything; static/ draws it."""
