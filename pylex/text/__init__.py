"""Chinese text itself: scripts, parts of speech, closed classes and the codes that people type."""
