"""Tell bias from variance on a user's own data.

table_file, table    a CSV file or arrays, as named columns
columns, dataset     numbers or categories; the target, the task and the identifiers
study                60/20/20, and a matrix learned from the training rows
experiment           tuning, the learning curve, the baseline and the test
gaps, verdict        what the errors show
narrator, result     the report, and the same as plain values
"""

from mlclass.diagnosis.python_call import diagnose
from mlclass.diagnosis.report.result import Diagnosis

__all__ = ["Diagnosis", "diagnose"]
