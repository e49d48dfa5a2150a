"""The spreadsheet, the feedback and the summary."""
