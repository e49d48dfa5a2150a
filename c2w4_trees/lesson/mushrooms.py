"""The course's ten mushrooms, and three more facts about them that we made up."""

import numpy as np

FEATURES = ["brown cap", "tapering stalk", "solitary"]
X = np.array(
    [
        [1, 1, 1],
        [1, 0, 1],
        [1, 0, 0],
        [1, 0, 0],
        [1, 1, 1],
        [0, 1, 1],
        [0, 0, 0],
        [1, 0, 1],
        [0, 1, 0],
        [1, 0, 0],
    ]
)
EDIBLE = np.array([1, 1, 0, 0, 1, 0, 0, 1, 1, 0])

# These are not the course's.
HABITAT = np.array(["wood", "field", "bog", "wood", "field", "bog", "bog", "wood", "wood", "wood"])
CAP_WIDTH = np.array([7.0, 9.5, 3.0, 5.0, 8.0, 4.0, 2.5, 6.0, 5.5, 6.5])  # in centimetres
WEIGHT = np.array([48, 70, 12, 25, 61, 30, 9, 44, 22, 35])  # in grams
