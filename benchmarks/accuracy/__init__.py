"""How often the verdicts are right: `python -m benchmarks.accuracy`."""
