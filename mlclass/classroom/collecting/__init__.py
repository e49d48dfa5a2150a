"""From a download as it arrives, to each student's own files."""
