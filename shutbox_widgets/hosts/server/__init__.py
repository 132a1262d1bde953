"""`shutbox` and `shutbox class`: the pages, served through Voilà."""
