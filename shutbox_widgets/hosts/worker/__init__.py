"""Widgets straight on Pyodide, with no kernel: what the static site's worker.js runs."""
