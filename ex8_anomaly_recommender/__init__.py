"""Exercise 8: anomaly detection, and a recommender.

The notation is the lectures'. For anomalies:

    m, n         the numbers of examples and features
    X            (m, n), one example in each row
    mu, sigma2   (n,), each feature's mean and variance
    p, epsilon   an example's density, and the threshold ε below which it is flagged
    yval, pval   the validation set's labels (1 is an anomaly), and its densities

For the recommender:

    Y, R         (num_movies, num_users): the ratings, and 1 where there is one
    X            (num_movies, num_features), what each movie is like
    Theta        (num_users, num_features), what each user likes
    lambda_      λ, the strength of the penalty
"""

from ex4_nn.compute_numerical_gradient import computeNumericalGradient
from ex8_anomaly_recommender.check_cost_function import checkCostFunction
from ex8_anomaly_recommender.cofi_cost_func import cofiCostFunc
from ex8_anomaly_recommender.estimate_gaussian import estimateGaussian
from ex8_anomaly_recommender.lesson.data import load_data
from ex8_anomaly_recommender.load_movie_list import loadMovieList
from ex8_anomaly_recommender.multivariate_gaussian import multivariateGaussian
from ex8_anomaly_recommender.normalize_ratings import normalizeRatings
from ex8_anomaly_recommender.select_threshold import selectThreshold
from ex8_anomaly_recommender.training import train_recommender
from ex8_anomaly_recommender.visualize_fit import visualizeFit

__all__ = [
    "checkCostFunction",
    "cofiCostFunc",
    "computeNumericalGradient",
    "estimateGaussian",
    "loadMovieList",
    "load_data",
    "multivariateGaussian",
    "normalizeRatings",
    "selectThreshold",
    "train_recommender",
    "visualizeFit",
]
