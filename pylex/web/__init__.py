"""The workbench: the thesaurus browser on the live lexicon, with editing. A thin shell over `Lexicon`."""
