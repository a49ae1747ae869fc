-- One row per score that tells most about a lexicon, in the order of reading.
with wanted as (
    select place, experiments, conditions, measures
    from (
        values
            (1, ['regional-words'], ['listed', 'entered'], ['precision', 'recall']),
            (
                2,
                ['gold-placement', 'judged-placement', 'held-out-placement', 'decisions-placement'],
                ['hybrid-head', 'hybrid-subclass', 'cosine-subclass'],
                ['top-1']
            ),
            (2.5, ['held-out-groups'], ['hybrid'], ['top-1']),
            (3, ['equivalents'], ['mainland'], ['top-1', 'top-5']),
            (4, ['agreement'], ['gold-head', 'decisions-head'], ['kappa']),
            (5, ['frames'], ['raw-text'], ['exact-frame', 'verbs-found']),
            (6, ['frames'], ['raw-text-filtered'], ['type-precision', 'type-recall']),
            (7, ['verb-senses'], ['lexicon', 'shuffled'], ['pseudo-verbs-in-both']),
            (8, ['frequent-verbs'], ['rich-main', 'rich-main-same-sizes'], ['pair-share'])
    ) as listed (place, experiments, conditions, measures)
)

select
    evaluations.experiment,
    evaluations.condition,
    evaluations.measure,
    round(evaluations.value, 3) as value,
    -- A mean less its standard deviation can fall below zero, where no share lies.
    round(case when evaluations.low < 0 then 0 else evaluations.low end, 3) as low,
    round(evaluations.high, 3) as high,
    evaluations.items
from evaluations
inner join wanted
    on
        list_contains(wanted.experiments, evaluations.experiment)
        and list_contains(wanted.conditions, evaluations.condition)
        and list_contains(wanted.measures, evaluations.measure)
order by
    wanted.place,
    list_position(wanted.experiments, evaluations.experiment),
    list_position(wanted.conditions, evaluations.condition),
    list_position(wanted.measures, evaluations.measure)
