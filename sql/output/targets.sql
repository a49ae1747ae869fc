-- One row per target word, with its first subclass by each method.
select
    target_words.region,
    target_words.spelling,
    target_words.frequency,
    any_value(placements.code || ' ' || placements.name) filter (placements.method = 'cosine') as cosine,
    any_value(placements.code || ' ' || placements.name) filter (placements.method = 'hybrid') as hybrid
from target_words
left join placements
    on
        target_words.region = placements.region
        and target_words.word = placements.word
        and placements.level = 'subclass'
        and placements.rank = 1
group by all
order by target_words.region asc, target_words.frequency desc, target_words.spelling asc
