"""A grade as data, and in words."""
