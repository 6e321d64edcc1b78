"""Proves that a course's problems and question banks grade as their author means them to."""
