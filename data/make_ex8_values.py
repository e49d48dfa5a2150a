"""Ask Octave for the values of ex8 on our stand-ins.

Run `python -m data.make_ex8_values`, with GNU Octave installed.
"""

from typing import Any

import numpy as np

from coursekit.data.course_files import DataFile
from data.recording import SEEDS, record
from ex8_anomaly_recommender.lesson import stand_ins
from ex8_anomaly_recommender.lesson.data import RATINGS, SERVERS, SERVERS_IN_DETAIL
from tests.oracle import octave

WITH_NEW_USER = """mine = zeros(rows(Y), 1); mine(my_movies) = my_stars;
    Y = [mine, Y]; R = [mine > 0, R]; Ymean = sum(Y, 2) ./ sum(R, 2); Ynorm = (Y - Ymean) .* R;
    cost = @(params) ratings_by_loops(params, Ynorm, R, 10, 10);"""


def anomaly_values(file: DataFile) -> dict[str, Any]:
    return octave("out = rmfield(anomalies_by_loops(X, Xval, yval), 'pval')", **file.stand_in())


def recommender_values() -> dict[str, Any]:
    _, X, Theta = stand_ins.tastes()
    my_movies, my_stars = np.array(list(stand_ins.MY_RATINGS.items()), float).T
    ratings = {name: matrix.astype(float) for name, matrix in stand_ins.ratings().items()}

    def ask(code: str) -> dict[str, Any]:
        return octave(code, **ratings, X=X, Theta=Theta, my_movies=my_movies, my_stars=my_stars)

    def small_cost(lambda_: float) -> Any:
        return ask(f"""params = [vec(X(1:5, 1:3)); vec(Theta(1:4, 1:3))];
            out.J = ratings_by_loops(params, Y(1:5, 1:4), R(1:5, 1:4), 3, {lambda_})""")["J"]

    def start_cost(seed: int) -> Any:
        return ask(f"""{WITH_NEW_USER} rand('state', {seed});
            out.J = cost((rand(10 * sum(size(Y)), 1) - 0.5) * sqrt(12))""")["J"]

    return {
        **ask("out.mean_rating_movie_1 = mean(Y(1, R(1, :) == 1))"),
        **{f"cost_at_{lambda_}": small_cost(lambda_) for lambda_ in (0, 1.5)},
        "start_cost_by_seed": {seed: start_cost(seed) for seed in SEEDS},
        "cost_after_50_by_seed": {},  # That takes the course's fmincg.m, which is not ours to keep.
        **ask(f"""{WITH_NEW_USER} rand('state', 0);
            [X, Theta] = alternating_least_squares(Ynorm, R, rand(columns(Y), 10) - 0.5, 10, 30);
            out.final_cost = cost([X(:); Theta(:)]);
            out.top_predictions = sort(X * Theta(1, :)' + Ymean, 'descend')(1:10)"""),
    }


if __name__ == "__main__":
    servers = {file.name: anomaly_values(file) for file in (SERVERS, SERVERS_IN_DETAIL)}
    record("ex8_anomaly_recommender", {**servers, RATINGS.name: recommender_values()}, __file__)
