"""Widgets as ipywidgets, for JupyterLab, Voilà, marimo and their like."""
