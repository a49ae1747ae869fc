-- Addends for the unordered pairs of words that stand within 5 tokens of each other.
-- `neighbours` pairs each open-class token with the next five; other tokens have left their positions empty.
-- A token is its word id times 2, plus 1 for a content word. One packed key groups three times faster.
with pairs as (
    select
        (least(token, later_token)::bigint << 32) | greatest(token, later_token) as pair,
        count(*)::integer as frequency
    from neighbours
    where later_position - position <= 5 and (token | later_token) & 1 = 1
    group by pair
)

select
    $corpus_id as corpus_id,
    pair >> 33 as low_id,
    (pair >> 1) & 2147483647 as high_id,
    frequency * (pair & 1) as high_as_context,
    frequency * ((pair >> 32) & 1) as low_as_context
from pairs
