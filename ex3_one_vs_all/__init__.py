"""Exercise 3: one-vs-all, and a network's forward pass."""

from ex3_one_vs_all.display_data import displayData
from ex3_one_vs_all.prediction import predict

__all__ = ["displayData", "predict"]
