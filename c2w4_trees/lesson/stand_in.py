"""Invented patients, for when `heart.csv` is not at hand.

The columns are the real file's. Every number below is made up, from the textbook signs of heart
disease, and none was fitted to real patients. Draw no medical conclusion from them.
"""

import numpy as np

from coursekit.arrays import Array
from ex2_logistic import sigmoid

PATIENTS = 900
# With this seed a deep tree's validation accuracy falls a little. With others it only levels off,
# so the lesson claims no more than that.
SEED = 4


def invented_patients() -> dict[str, Array]:
    """Risk factors make the disease likelier, and the disease makes its signs likelier."""
    rng = np.random.RandomState(SEED)  # Its stream is the same in every version of NumPy.

    def around(mean: Array | float, deviation: float) -> Array:
        return np.round(mean + deviation * rng.standard_normal(PATIENTS))

    def happens(chance: Array | float) -> Array:
        return rng.random_sample(PATIENTS) < chance

    age, is_male, high_sugar = around(55, 10).clip(25, 85), happens(0.6), happens(0.2)
    pressure, cholesterol = around(100 + age / 2, 15), around(210, 35)
    risk = (age - 55) / 20 + (pressure - 130) / 40 + (cholesterol - 210) / 80
    ill = happens(sigmoid(risk + 0.8 * is_male + 0.8 * high_sugar - 0.6))

    def sign(values: list[str], if_well: list[float], if_ill: list[float]) -> Array:
        return np.where(
            ill, rng.choice(values, PATIENTS, p=if_ill), rng.choice(values, PATIENTS, p=if_well)
        )

    return {
        "Age": age,
        "Sex": np.where(is_male, "M", "F"),
        "ChestPainType": sign(
            ["ASY", "ATA", "NAP", "TA"], [0.3, 0.25, 0.35, 0.1], [0.3, 0.15, 0.1, 0.45]
        ),
        "RestingBP": pressure,
        "Cholesterol": cholesterol,
        "FastingBS": high_sugar.astype(float),
        "RestingECG": sign(["LVH", "Normal", "ST"], [0.15, 0.75, 0.1], [0.25, 0.5, 0.25]),
        "MaxHR": around(205 - age - 15 * ill, 18),
        "ExerciseAngina": sign(["N", "Y"], [0.85, 0.15], [0.45, 0.55]),
        "Oldpeak": around(4 + 9 * ill, 9).clip(0) / 10,
        "ST_Slope": sign(["Down", "Flat", "Up"], [0.05, 0.25, 0.7], [0.25, 0.5, 0.25]),
        "HeartDisease": ill.astype(float),
    }
