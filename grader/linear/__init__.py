"""The mistake-driven linear learner, written once, for problems to build on."""
