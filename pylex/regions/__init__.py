"""Comparing regions: their equivalents, and the words that they use differently."""
