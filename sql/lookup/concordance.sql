-- One row per use of a word.
select *
from concordance($word, in_region := $region, in_corpus := $corpus, in_frame := $frame, most := $most)
