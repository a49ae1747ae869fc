"""Which strings of the corpora are words, names or free phrases."""
