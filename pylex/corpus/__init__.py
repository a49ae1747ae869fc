"""From sentences to tagged tokens and their counts."""
