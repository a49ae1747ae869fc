"""The extended thesaurus in other tools' formats. Each kind has a module with `write(selection, path)`."""
