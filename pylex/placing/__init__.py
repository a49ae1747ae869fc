"""Where a new word belongs in the thesaurus, and what other regions call it."""
