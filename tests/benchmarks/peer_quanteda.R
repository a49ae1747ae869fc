# Co-occurrence counts of a word/tag file in quanteda: nouns and verbs within 5 tokens, others keeping their places.
suppressMessages(library(quanteda))
quanteda_options(threads = 2)
words <- tokens(readLines(commandArgs(TRUE)[1], encoding = "UTF-8"), what = "fastestword")
words <- tokens_keep(words, "/(n|v|vn)$", valuetype = "regex", padding = TRUE)
counts <- fcm(words, context = "window", window = 5)
