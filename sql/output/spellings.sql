-- One row per region and word of `shown` that the region writes in another way.
select region, word, spelling from region_words
where spelling != word and word in (select shown.word from shown)
