"""loadMovieList.m"""

from pathlib import Path

from ex8_anomaly_recommender.lesson.data import load_data


def loadMovieList(*, folder: Path | str | None = None) -> list[str]:
    """Return the titles in the order of Y's rows: movie 1 is at index 0.

    Without `movie_ids.txt` they are the invented titles of our stand-in ratings.
    """
    return list(load_data("movie_ids", folder=folder).titles)
