-- One row per verb and frame of `observed`: could the cascade's errors alone have produced it?
-- A frame also needs one clear use, to show as its example.
with verbs as (
    select verb, sum(frequency) as uses from observed
    group by verb
),

shares as (
    select frame, sum(frequency) / (select sum(verbs.uses) from verbs) as share from observed
    group by frame
),

common as (
    select observed.frame, sum(observed.frequency) as frequency, sum(verbs.uses) as uses
    from observed
    inner join verbs on observed.verb = verbs.verb
    inner join shares on observed.frame = shares.frame
    where observed.frequency / verbs.uses > shares.share
    group by observed.frame
),

-- A frame's error rate is estimated from the verbs that use it less than verbs do on average. Some of
-- those uses are real, so half of their rate is taken, within bounds that suit a small corpus.
error_rates as (
    select
        shares.frame,
        least(0.04, greatest(0.002, 0.5 * coalesce(
            (shares.share * total.uses - common.frequency) / nullif(total.uses - common.uses, 0), 0
        ))) as error_rate
    from shares
    cross join (select sum(uses) as uses from verbs) as total
    left join common on shares.frame = common.frame
),

tested as (
    select
        observed.verb,
        observed.frame,
        observed.frequency,
        -- Among a few uses any frame passes the test, so the example alone must convince.
        observed.clarity >= if(verbs.uses < 20, 0.75, 0.5) as has_clear_use,
        observed.clarity,
        verbs.uses,
        error_rates.error_rate,
        binomial_tail(observed.frequency::bigint, verbs.uses::bigint, error_rates.error_rate) as p_value
    from observed
    inner join verbs on observed.verb = verbs.verb
    inner join error_rates on observed.frame = error_rates.frame
),

passed as (
    -- Of the frames that a stricter level would drop from a treebank's verbs, half are real.
    select verb, frame from tested
    where p_value < 0.1 and has_clear_use
),

partners as (
    select passed.verb, alternations.other_frame as frame
    from passed
    inner join alternations on passed.frame = alternations.frame
)

select
    verb,
    frame,
    frequency,
    error_rate,
    p_value,
    case
        when (verb, frame) in (select (passed.verb, passed.frame) from passed) then 'kept'
        when
            ((verb, frame) in (select (partners.verb, partners.frame) from partners) or clarity >= 0.75)
            and frequency > uses * error_rate
            and has_clear_use
            then 'rescued'
        else 'dropped'
    end as verdict
from tested
order by verb, frame
