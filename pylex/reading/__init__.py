"""Users' files, as they really come, turned into sentences and rows."""
