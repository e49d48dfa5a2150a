"""Trees, forests and boosting for any table. Import them from `mlclass.models`.

Read `splitting.py`, one folder up, first: it is the same algorithm without the speed. Then:

1. The models: `decision_tree.py`, `random_forest.py`, and `boosting.py` with its `losses.py`.
   `estimator.py` has what they share: checked inputs, `predict` and `score`. With
   `scikit_learn.py` they work in that library's tools.
2. What they make: `tree.py` holds the nodes, `walk.py` sends rows down them, and `showing.py`
   prints and draws them.
3. How they make it: `growing/` splits a whole level of nodes at a time, by one of the rules in
   `criteria/`.
"""
