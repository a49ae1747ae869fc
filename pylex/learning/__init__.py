"""Numerical building blocks. Nothing here knows the database or Chinese."""
