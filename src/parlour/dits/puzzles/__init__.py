"""Puzzles: scored guesses that just one number fits, and the reasoning that finds it."""
