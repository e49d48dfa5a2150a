"""The offline grader. `grade.py` is the place to start reading."""
