-- One row per region and real word that it uses 5 times or more and that the thesaurus lacks.
with own as (
    select word from listed_words
    where list = 'words'
),

unknown as (
    select region, word, tag
    from region_words
    where
        frequency >= 5
        and word not in (select thesaurus_words.identity from thesaurus_words)
        and word not in (
            select listed_words.word from listed_words
            where listed_words.list = 'stop'
        )
),

variants as (
    -- 部份 is only another way to write 部分.
    select unknown.word
    from unknown
    inner join variant_characters on contains(unknown.word, variant_characters.variant)
    where
        replace(unknown.word, variant_characters.variant, variant_characters.standard)
        in (select thesaurus_words.identity from thesaurus_words)
)

select region, word
from unknown
where
    word in (select own.word from own)
    or word in (select dictionary_places.word from dictionary_places)
    or (
        word in (
            select word_kinds.word from word_kinds
            where word_kinds.kind = 'word'
        )
        and word not in (select variants.word from variants)
        and word not in (select dictionary_strings.string from dictionary_strings)
        and '#' || left(md5(word), 8) not in (select dictionary_strings.string from dictionary_strings)
        and tag in ('noun', 'verb', 'nominal', 'adjective', 'time')
    )
