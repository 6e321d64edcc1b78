"""How many planted copies, and how many unrelated pairs, the detector of similar work lists."""
