"""What the script's results should be, and whose figures those are."""

import numpy as np

from coursekit.reports.checks import above, below, equal, near, printed

WORKED_MSE = near(0.005, 1e-9, "course")
OVERFIT = printed([58.01, 171215.01], 2, "course")

# The course only plots these, so the figures are scikit-learn's on the same data.
ERRORS_BY_DEGREE = printed(
    [57076.44, 39591.79, 42671.91, 60706.12, 63952.44, 72688.75, 115892.50, 129498.68, 140864.18],
    2,
    "scikit-learn",
)
BEST_DEGREE = equal(2, "scikit-learn")
TEST_AT_BEST_DEGREE = printed(94835.15, 2, "scikit-learn")
BEST_LAMBDA = equal(1, "scikit-learn")
ERRORS_AT_BEST_LAMBDA = printed([6308.57, 54961.41, 79671.05], 2, "scikit-learn")
LEAST_AND_MOST_DATA = near([186616, 25994], 0, "scikit-learn", share=1e-3)
NEAREST_CENTRE = near(67 / 800, 1e-9, "scikit-learn")

WORKED_LABELS = np.array([0, 0, 0, 1, 0, 1, 0, 1, 1])
WORKED_SCORES = np.array([0.05, 0.1, 0.2, 0.35, 0.4, 0.45, 0.6, 0.8, 0.9])
WORKED_THRESHOLDS = np.array([0.1, 0.3, 0.5, 0.7])
WORKED_PRECISION_RECALL_F1 = near([2 / 3, 1 / 2, 4 / 7], 1e-9, "scikit-learn")
WORKED_THRESHOLD = near([0.3, 4 / 5], 1e-9, "scikit-learn")

# The claims of our own experiments. Each limit leaves room around what many seeds give.
VARIANCE_CURED, BIAS_REMAINS = below(1.1, "our own"), above(1.5, "our own")
PARAMETERS = equal([5446, 60, 5446], "by hand")
NETWORK_ERRORS = {  # On the training set, and on the new points.
    "complex": (below(0.025, "our own"), above(0.109, "our own")),
    "simple": (above(0.045, "our own"), below(0.109, "our own")),
    "regularized": (above(0.055, "our own"), below(0.09, "our own")),
}
WITHOUT_PENALTY = above(0.008, "our own")
WITH_BEST_PENALTY = below(0.008, "our own")
WITH_LARGEST_PENALTY = above(0.03, "our own")
RARE_DIGIT_F1 = above(0.5, "our own")
