"""The words in which a script tells what it found: parts, tables, figures and checks."""
