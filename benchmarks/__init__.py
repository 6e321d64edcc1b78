"""Measurements that anyone can rerun from a checkout. They are not installed."""
