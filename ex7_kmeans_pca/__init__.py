"""Exercise 7: k-means finds clusters, and principal component analysis finds directions.

The notation is the lectures':

    m, n       the numbers of examples and features
    X          (m, n), one example in each row; there are no labels
    K          the number of clusters or, in PCA, of the components that are kept
    centroids  (K, n), one cluster's centre in each row
    idx        (m,), each example's cluster, counted from 1 as in Octave
    U, S       (n, n) each: the principal components as columns, and the variance along each
    Z          (m, K), the examples' coordinates along the first K components
"""

from ex1_linear.feature_normalize import featureNormalize
from ex3_one_vs_all.display_data import displayData
from ex7_kmeans_pca.compute_centroids import computeCentroids
from ex7_kmeans_pca.draw_line import drawLine
from ex7_kmeans_pca.find_closest_centroids import findClosestCentroids
from ex7_kmeans_pca.kmeans_init_centroids import kMeansInitCentroids
from ex7_kmeans_pca.lesson.data import load_data
from ex7_kmeans_pca.plot_data_points import plotDataPoints
from ex7_kmeans_pca.plot_progress_kmeans import plotProgresskMeans
from ex7_kmeans_pca.principal_components import pca
from ex7_kmeans_pca.project_data import projectData
from ex7_kmeans_pca.recover_data import recoverData
from ex7_kmeans_pca.run_kmeans import runkMeans

__all__ = [
    "computeCentroids",
    "displayData",
    "drawLine",
    "featureNormalize",
    "findClosestCentroids",
    "kMeansInitCentroids",
    "load_data",
    "pca",
    "plotDataPoints",
    "plotProgresskMeans",
    "projectData",
    "recoverData",
    "runkMeans",
]
