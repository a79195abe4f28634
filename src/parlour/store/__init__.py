"""Saved games: the SQLite store, its statistics, and the JSON files that games travel in."""
