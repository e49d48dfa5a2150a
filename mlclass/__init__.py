"""What stands above the exercises: the command line, the reports, the grader and `diagnose`."""

__version__ = "0.2.0"
