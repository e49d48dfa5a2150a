"""How trees are grown. Start with `grower.py`."""
