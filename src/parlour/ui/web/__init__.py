"""Rooms in the browser: a server on the shared table, and the page that it serves."""
