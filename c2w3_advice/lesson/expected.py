"""What the script's results should be, and whose figures those are."""

from coursekit.reports.checks import equal, near, printed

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
WORKED_PRECISION_RECALL_F1 = near([2 / 3, 1 / 2, 4 / 7], 1e-9, "scikit-learn")
WORKED_THRESHOLD = near([0.3, 4 / 5], 1e-9, "scikit-learn")

# Training and validation errors. The course's are one draw from TensorFlow's random stream, and
# a run from another seed lands near them but not on them.
NETWORK_ERRORS = {
    "complex": near([0.003, 0.122], 0.05, "course"),
    "simple": near([0.062, 0.087], 0.05, "course"),
    "regularized": near([0.072, 0.066], 0.05, "course"),
}
