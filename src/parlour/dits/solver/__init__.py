"""Perfect guessing. docs/solver.md explains the method; `search` is the place to start reading."""
