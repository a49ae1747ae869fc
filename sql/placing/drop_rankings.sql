-- Removes the hybrid rankings that are about to be made again, and those of words no longer listed.
delete from rankings
where method = 'hybrid' and (
    (region, word) in (select (asked.region, asked.word) from asked)
    or (region, word) not in (select (key_words.region, key_words.word) from key_words)
)
