"""The coach: hints, the win-chance meter and the review, all from the expert's models."""
