-- One row per use of a word on one page of its uses, spread through the text.
select *
from concordance(
    $word, in_region := $region, in_corpus := $corpus, in_frame := $frame, most := $most, skipped := $skip
)
