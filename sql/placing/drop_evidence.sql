-- Removes the evidence for the same words as `drop_rankings`.
delete from ranking_evidence
where
    (region, word) in (select (asked.region, asked.word) from asked)
    or (region, word) not in (select (key_words.region, key_words.word) from key_words)
