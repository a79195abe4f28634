"""Two games of hidden information: see `parlour.dits` and `parlour.landslide`."""

from parlour.core.errors import BadInput, IllegalMove, ParlourError

__all__ = ["BadInput", "IllegalMove", "ParlourError"]
