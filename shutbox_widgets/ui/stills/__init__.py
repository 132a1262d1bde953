"""Still pictures of widgets, as SVG. Each widget's still.py puts these pieces together."""
