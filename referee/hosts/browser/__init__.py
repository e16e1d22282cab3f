"""The host on a tablet alone: a static site that runs this very package in a worker, through Pyodide."""
