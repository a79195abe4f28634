"""The coach: hints from the expert, the win-chance meter, and the review that uses both."""
