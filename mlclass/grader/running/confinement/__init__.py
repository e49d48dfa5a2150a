"""Keep graded code to its own folder, and off the network. docs/teaching.md lists the limits."""
