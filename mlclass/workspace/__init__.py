"""What `mlclass start` writes."""
