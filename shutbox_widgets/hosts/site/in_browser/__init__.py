"""The site's Python, which worker.js runs on Pyodide."""
