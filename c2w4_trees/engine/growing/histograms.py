"""Sum g and h over the rows in each bin of each node."""

import numpy as np
from scipy.sparse import csr_array

from c2w4_trees.engine.growing.binning import Bins
from c2w4_trees.engine.growing.level import Level
from c2w4_trees.engine.threads import Threads
from coursekit.arrays import Array

CELLS_AT_ONCE = 2**18


class Histograms:
    def __init__(self, bins: Bins, threads: Threads) -> None:
        self.bins, self.threads = bins, threads
        # A feature's fullest bin holds what its other bins leave, so it need not be counted. Each
        # row lists such bins last, and the lists are cut short: most one-hot columns drop out.
        fullest = np.array([np.bincount(ranks).argmax() for ranks in bins.ranks])
        self._fullest = bins.first + fullest
        self._bins_of_row = np.add(bins.ranks.T, bins.first, dtype=np.int32, order="C")
        is_in_fullest = self._bins_of_row == self._fullest
        width = max(np.count_nonzero(~is_in_fullest, axis=1).max(), 1)
        if width < len(fullest):
            listed = is_in_fullest.argsort(axis=1, kind="stable")[:, :width]
            self._bins_of_row = np.take_along_axis(self._bins_of_row, listed, axis=1)

    def count(self, level: Level) -> Array:
        """(nodes, bins): G + Hi in each bin, but for the fullest, which `left_sums` completes.

        A sparse matrix adds up the numbers given for one cell when it is made dense, and SciPy has
        no faster way to add. As the complex number g + hi, both derivatives go in one pass.
        """
        n_bins, width = len(self.bins.lowest), self._bins_of_row.shape[1]
        step = max(CELLS_AT_ONCE, 8 * n_bins) // width  # Each piece makes whole histograms.

        def count_from(start: int) -> tuple[int, Array]:
            entries = slice(start, start + step)
            cells = self._bins_of_row.take(level.rows[entries], axis=0)
            g_and_h = np.empty((len(cells), 1), dtype=complex)
            g_and_h.real, g_and_h.imag = level.targets[entries, None], level.weights[entries, None]
            in_cells = np.broadcast_to(g_and_h, cells.shape).copy()
            first, last = level.nodes[entries][[0, -1]]
            bounds = np.concatenate([[0], level.starts[first + 1 : last + 1] - start, [len(cells)]])
            matrix = in_cells.ravel(), cells.ravel(), (width * bounds).astype(np.int32)
            return first, csr_array(matrix, shape=(last + 1 - first, n_bins)).toarray()

        in_bin = np.zeros((len(level), n_bins), dtype=complex)
        for first, sums in self.threads.map(count_from, range(0, len(level.rows), step)):
            in_bin[first : first + len(sums)] += sums
        return in_bin

    def left_sums(self, counted: Array, totals: Array) -> Array:
        """(2, nodes, bins): G and H of the rows that a cut after each bin would send left.

        `counted` is some nodes' rows of `count`, and `totals` their G and H, of shape (2, nodes).
        """
        in_bin, first = np.array([counted.real, counted.imag], dtype=np.int64), self.bins.first
        in_bin[:, :, self._fullest] += totals[:, :, None] - np.add.reduceat(in_bin, first, axis=2)
        # One sum runs through them all. Taking off the previous feature's total restarts it.
        before = np.append(0, totals.repeat(len(first))[:-1])
        in_bin[:, :, first] -= before.reshape(2, -1, len(first))
        return in_bin.cumsum().reshape(in_bin.shape).astype(float)
