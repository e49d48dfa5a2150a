"""The three views of a report: the terminal, the HTML page and the JSON file."""
