-- One row per use of a word on one page of all its uses, sorted by the characters on one side, nearest first.
select *
from concordance($word, in_region := $region, in_corpus := $corpus, in_frame := $frame, most := null)
order by
    if($sort = 'left', reverse(before), after),
    if($sort = 'left', after, reverse(before)),
    region, corpus, source, line, record, keyword, frame
limit $most offset $skip
