"""PettingZoo environments for both games. They need the extra `parlour[rl]`."""

from parlour.rl.dits import dits_env
from parlour.rl.landslide import landslide_env

__all__ = ["dits_env", "landslide_env"]
