"""The one table at which every game is played, whichever front end drives it."""
