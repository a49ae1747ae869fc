-- One row per word, with its frequency in all regions.
select word, sum(frequency)::bigint as frequency from region_words
group by word
