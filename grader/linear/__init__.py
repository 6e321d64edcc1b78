"""The mistake-driven linear learner, written once. PLA, pocket and Winnow are choices of it."""
