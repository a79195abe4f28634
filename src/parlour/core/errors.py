"""Every refusal is one of these, and its message is a sentence that a player can read."""


class ParlourError(ValueError):
    """Something was refused, and nothing changed."""


class BadInput(ParlourError):
    """Text, an argument or a file that cannot be understood."""


class IllegalMove(ParlourError):
    """A move that is understood, but that the rules do not allow now."""
