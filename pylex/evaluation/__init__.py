"""Measures, and the experiments that fill the `evaluations` view."""
