"""Outside word lists: CC-CEDICT, OpenCC's tables, pylex's own `core`, and the user's."""
