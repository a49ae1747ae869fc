"""Bringing every derived table up to date."""
