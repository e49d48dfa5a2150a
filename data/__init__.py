"""Scripts that make the bundled data. Users put the courses' own files in this folder."""
