"""Sum g and h over the rows in each bin of each node."""

import numpy as np
from scipy.sparse import csr_array

from c2w4_trees.engine.growing.binning import Bins
from c2w4_trees.engine.growing.level import Level
from coursekit.arrays import Array

CELLS_AT_ONCE = 2**17


class Histograms:
    """The histograms of some of the features, whose bins are numbered here in one sequence."""

    def __init__(self, bins: Bins, features: Array) -> None:
        counts, ranks = bins.counts[features], bins.ranks[features]
        self.first = counts.cumsum() - counts  # each feature's first bin
        self.feature = features.repeat(counts)  # each bin's feature
        self.rank = np.arange(counts.sum()) - self.first.repeat(counts)  # and its rank there

        # A feature's fullest bin holds what its other bins leave, so it need not be counted. Each
        # row lists such bins last, and the lists are cut short: most one-hot columns drop out.
        fullest = np.array([np.bincount(column).argmax() for column in ranks])
        is_in_fullest = fullest == ranks.T
        width = max(len(features) - is_in_fullest.sum(axis=1).min(), 1)
        listed = is_in_fullest.argsort(axis=1, kind="stable")[:, :width]
        bins_of_row = np.add(ranks.T, self.first, dtype=np.int32, order="C")
        self._bins_of_row = np.take_along_axis(bins_of_row, listed, axis=1)
        self._fullest = self.first + fullest

    def left_sums(self, level: Level) -> Array:
        """(2, nodes, bins): G and H of the rows that a cut after each bin would send left."""
        in_bin = self._sums_in_bins(level)
        totals = np.array([level.sum(level.targets), level.node_weights])[:, :, None]
        in_bin[:, :, self._fullest] += totals - np.add.reduceat(in_bin, self.first, axis=2)
        in_bin[:, :, self.first[1:]] -= totals  # This restarts the running sum at each feature.
        in_bin.reshape(-1, len(self.rank))[1:, 0] -= totals.ravel()[:-1]  # and at each node
        return in_bin.cumsum().reshape(in_bin.shape).astype(float)

    def _sums_in_bins(self, level: Level) -> Array:
        """(2, nodes, bins), by the fastest way that SciPy has to add numbers into cells.

        A sparse matrix adds up the numbers given for the same cell when it is made dense. As the
        complex number g + hi, both derivatives go in one pass.
        """
        g_and_h = np.empty(len(level.rows), dtype=complex)
        g_and_h.real, g_and_h.imag = level.targets, level.weights
        sums = np.zeros((len(level), len(self.rank)), dtype=complex)
        bounds = np.append(level.starts, len(level.rows))
        width = self._bins_of_row.shape[1]
        step = max(CELLS_AT_ONCE // width, 1)
        for start in range(0, len(level.rows), step):
            stop = min(start + step, len(level.rows))
            first, last = bounds.searchsorted([start, stop - 1], side="right") - 1
            cells = self._bins_of_row.take(level.rows[start:stop], axis=0).ravel()
            cell_bounds = width * (bounds[first : last + 2].clip(start, stop) - start)
            matrix = g_and_h[start:stop].repeat(width), cells, cell_bounds.astype(np.int32)
            nodes = sums[first : last + 1]
            nodes += csr_array(matrix, shape=nodes.shape).toarray()
        return np.array([sums.real, sums.imag], dtype=np.int64)
