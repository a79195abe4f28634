"""Parlour's rooms and store, run under Pyodide by the site's Web Worker."""
