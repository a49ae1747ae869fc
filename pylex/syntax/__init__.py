"""From tagged tokens or trees to verbs' uses: the cascade and the tree readers."""
