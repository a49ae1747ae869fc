"""Context vectors, which the rankers, the comparisons of regions and the verb classes share."""
