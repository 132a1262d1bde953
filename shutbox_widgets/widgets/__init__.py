"""One folder for each widget: Python decides and words everything, and its script draws it."""
