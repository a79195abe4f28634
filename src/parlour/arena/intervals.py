"""How far a measured rate or mean may be from the true one, with 95% confidence."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev

Z = 1.96


def wilson(wins: float, games: int) -> tuple[float, float]:
    """Wilson's score interval, which stays honest near 0% and 100%."""
    centre = (wins + Z**2 / 2) / (games + Z**2)
    reach = Z * sqrt(wins * (games - wins) / games + Z**2 / 4) / (games + Z**2)
    return max(0.0, centre - reach), min(1.0, centre + reach)


def around_mean(values: Sequence[float]) -> tuple[float, float]:
    reach = Z * stdev(values) / sqrt(len(values)) if len(values) > 1 else 0.0
    return fmean(values) - reach, fmean(values) + reach


def chance_margin(differences: Sequence[int]) -> float:
    """How far from 0 chance alone takes the sum of paired differences, in 95% of cases.

    Between equals, each difference is as likely to have had the other sign. This is McNemar's
    test for differences of any size, with the continuity correction that keeps a few games honest.
    """
    squares = [difference**2 for difference in differences if difference]
    return Z * sqrt(sum(squares)) + sqrt(fmean(squares)) if squares else 0.0
