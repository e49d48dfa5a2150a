"""Sum g and h over the rows in each bin of each node."""

import numpy as np
from scipy.sparse import csc_array

from c2w4_trees.engine.growing.binning import Bins
from c2w4_trees.engine.growing.level import Level
from coursekit.arrays import Array


class Histograms:
    """The sums are one product: a sparse matrix of which entry is in which bins, by g and h."""

    def __init__(self, bins: Bins) -> None:
        self.bins, self._n_bins = bins, len(bins.lowest)
        narrow = bins.ranks.size < 2**29  # Then 32 bits can number every bin of every node.
        self._bins_of_row: Array = np.ascontiguousarray(
            bins.ranks.T + bins.first, np.int32 if narrow else np.int64
        )
        # Every round starts from one node with all the rows, so its matrix is worth keeping.
        self._root = _ones_at(self._bins_of_row, self._n_bins)

    def left_sums(self, level: Level) -> Array:
        """(2, nodes, bins): G and H of the rows that a cut after each bin would send left."""
        g_and_h = np.stack([level.targets, level.weights], axis=1)
        in_bin = (self._membership(level) @ g_and_h).T.reshape(2, len(level), -1)
        # Each feature's bins add up to the node's total. Taking it off restarts the running sum.
        in_bin[:, :, self.bins.first[1:]] -= level.sum(g_and_h).T[:, :, None]
        sums: Array = in_bin.cumsum(axis=2, out=np.empty(in_bin.shape, dtype=np.int64))
        return sums

    def _membership(self, level: Level) -> csc_array:
        """(nodes × bins, entries): a 1 for each bin of its node that an entry is in."""
        if len(level) == 1 and len(level.rows) == len(self._bins_of_row):
            return self._root
        cells = self._bins_of_row.take(level.rows, axis=0)
        cells += (level.nodes * self._n_bins).astype(cells.dtype)[:, None]
        return _ones_at(cells, len(level) * self._n_bins)


def _ones_at(cells: Array, height: int) -> csc_array:
    """A matrix whose column j has its ones in the rows `cells[j]`."""
    ones = np.ones(cells.size, dtype=np.int64)
    column_bounds = np.arange(0, cells.size + 1, cells.shape[1], dtype=cells.dtype)
    return csc_array((ones, cells.ravel(), column_bounds), shape=(height, len(cells)))
