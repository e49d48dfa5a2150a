"""Data of our own making, with the shapes and the lessons of the course's."""

from itertools import product
from typing import NamedTuple

import numpy as np

from coursekit.arrays import Array

MOVIES, USERS, FEATURES = 1682, 943, 10

# The course's new user: each movie's number, and its stars.
MY_RATINGS = {1: 4, 7: 3, 12: 5, 54: 4, 64: 5, 66: 3, 69: 5, 98: 2, 183: 4, 226: 5, 355: 5}

# fmt: off
GENRES = {
    "space": ["Orbit", "Comet", "Starship", "Nebula", "Moonbase", "Galaxy", "Asteroid", "Airlock"],
    "romance": ["Kiss", "Wedding", "Waltz", "Valentine", "Courtship", "Bouquet", "Serenade", "Vow"],
    "horror": ["Crypt", "Ghoul", "Curse", "Seance", "Coffin", "Werewolf", "Cellar", "Phantom"],
    "western": ["Saloon", "Sheriff", "Lasso", "Canyon", "Stampede", "Ranch", "Outlaw", "Saddle"],
    "crime": ["Heist", "Alibi", "Witness", "Ransom", "Forgery", "Getaway", "Verdict", "Stakeout"],
}
ADJECTIVES = [
    "Amber", "Borrowed", "Crooked", "Distant", "Eleventh", "Forgotten", "Gilded", "Hollow", "Idle",
    "Jagged", "Lopsided", "Midwinter", "Northern", "Overdue", "Patient", "Reluctant", "Sleepless",
    "Tangled", "Unlikely", "Velvet", "Wayward", "Yellow",
]
# fmt: on
SEQUELS = ["", " II", " III"]


def servers() -> dict[str, Array]:
    """A round cloud with a few far points. Two of the validation set's anomalies lie inside it."""
    rng = np.random.RandomState(0)

    def sample() -> Array:
        angles, distances = (np.arange(7) + rng.rand(7)) * 2 * np.pi / 7, rng.uniform(6, 11, 7)
        far = distances * np.array([np.cos(angles), np.sin(angles)])
        X: Array = np.vstack([rng.standard_normal((300, 2)), far.T]) + np.array([14, 15])
        return X

    return {"X": sample(), "Xval": sample(), "yval": np.repeat([0, 1], [298, 9])}


def servers_in_detail() -> dict[str, Array]:
    """Eleven features. A tenth of the examples are anomalies, which spread wider."""
    rng = np.random.RandomState(0)
    mu, sigma = rng.uniform(-10, 14, 11), np.sqrt(rng.uniform(30, 80, 11))

    def sample(m: int) -> tuple[Array, Array]:
        y = (np.arange(m) % 10 == 9).astype(int)
        return rng.normal(mu, sigma * (1 + 0.7 * y[:, None])), y

    (X, _), (Xval, yval) = sample(1000), sample(100)
    return {"X": X, "Xval": Xval, "yval": yval}


class Tastes(NamedTuple):
    genres: Array  # Each movie's, as a position in GENRES.
    X: Array
    Theta: Array


def tastes() -> Tastes:
    """A movie's first features say which genre it has, and a user's how they like each."""
    rng = np.random.RandomState(0)
    genres = rng.randint(len(GENRES), size=MOVIES)
    for movie, stars in MY_RATINGS.items():  # So the new user loves space, and not romance.
        genres[movie - 1] = 0 if stars >= 4 else 1
    X = np.eye(FEATURES)[genres] + rng.normal(0, 0.15, (MOVIES, FEATURES))
    return Tastes(genres, X, rng.normal(0, 0.8, (USERS, FEATURES)))


def ratings() -> dict[str, Array]:
    """About 6% are known. The early movies are popular, and many late ones were rated once."""
    rng, (_, X, Theta) = np.random.RandomState(1), tastes()
    popularity = 0.42 * np.exp(-np.arange(MOVIES) / 250)
    R = rng.random_sample((MOVIES, USERS)) < popularity[:, None]
    R[np.arange(MOVIES), rng.randint(USERS, size=MOVIES)] = True
    movies, users = np.nonzero(R)
    quality = rng.normal(3.3, 0.35, MOVIES)
    stars = rng.normal(quality[movies] + (X[movies] * Theta[users]).sum(axis=1), 0.6)
    Y = np.zeros(R.shape)
    Y[movies, users] = stars.round().clip(1, 5)
    return {"Y": Y, "R": R.astype(int)}


def titles() -> list[str]:
    """Invented, and each with its genre, so that a reader can judge the recommendations."""
    rng = np.random.RandomState(2)
    unused = []
    for genre, nouns in GENRES.items():
        names = [f"The {a} {noun}" for a, noun in product(ADJECTIVES, nouns)]
        shuffled = [names[i] for i in rng.permutation(len(names))]
        unused.append(iter([f"{name}{part} ({genre})" for part in SEQUELS for name in shuffled]))
    return [next(unused[genre]) for genre in tastes().genres]
