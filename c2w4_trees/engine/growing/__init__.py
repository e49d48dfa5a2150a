"""How trees are grown, in the order in which to read it.

`grower.py` is the loop. It works on a `Level` of nodes (`level.py`), sees each feature only by its
ranks (`binning.py`), and asks a search for every node's best split. `sorted_search.py` serves any
criterion. Boosting (`boosting_round.py`) has a faster one for large nodes: `histogram_search.py`,
over the sums in `histograms.py`.
"""
