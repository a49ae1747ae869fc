"""Cilin itself, and people's decisions about it."""
