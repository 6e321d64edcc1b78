"""Tells right code from wrong by its behaviour alone. docs/method.md gives the argument."""
