-- One row per word that the region is known to write in Traditional characters: in its corpora, else in the
-- reference counts, else in a concept.
with found as (
    select word, spelling, 1 as source from word_frequencies
    where region = $region and frequency > 1
    union all
    select word, spelling, 2 as source from reference_frequencies
    where region = $region
    union all
    select word, spelling, 3 as source from concept_words
    where region = $region and word != spelling
),

in_traditional as (
    -- Two words in three differ between the scripts. A source with few that do is in Simplified.
    select * from found
    qualify avg((word != spelling)::integer) over (partition by source) > 0.4
)

select word as spelling, arg_min(in_traditional.spelling, (source, in_traditional.spelling)) as attested
from in_traditional
where regexp_full_match(in_traditional.spelling, '\p{Han}+')
group by word
