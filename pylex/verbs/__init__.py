"""Subcategorization frames and fuzzy verb classes (Han and Zhao 2006)."""
