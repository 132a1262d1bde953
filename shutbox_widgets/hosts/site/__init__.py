"""`shutbox site`: the games, explorers and lessons as files for any static host.

Our pages are sessions on Pyodide. JupyterLite is beside them, to show the code and to run a
notebook that needs a kernel.
"""
