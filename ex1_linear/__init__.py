"""Exercise 1: linear regression."""

from ex1_linear.feature_normalize import featureNormalize

__all__ = ["featureNormalize"]
