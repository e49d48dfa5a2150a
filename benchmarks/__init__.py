"""Timings, side by side with peers. Run `python -m benchmarks [topic ...]`."""
