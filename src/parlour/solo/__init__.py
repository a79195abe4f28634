"""Reasons to come back: the daily, challenges, a result to share, and second tries."""
