"""Advice, hints and the review of a finished game."""
