"""Measurements that take too long to be tests. Run each with `python -m`."""
