"""Tournaments between computers and users' own bots."""
