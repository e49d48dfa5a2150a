"""Tell bias from variance on a user's own data.

reading   from a file or arrays to a target, a task and the columns that may predict it
study     the split, leaks, the fits, the baseline and the verdict
report    the same in words, in figures and as plain values
"""

from mlclass.diagnosis.python_call import diagnose
from mlclass.diagnosis.report.result import Diagnosis

__all__ = ["Diagnosis", "diagnose"]
