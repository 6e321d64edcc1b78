"""Handing marks and reports back to a learning management system."""
