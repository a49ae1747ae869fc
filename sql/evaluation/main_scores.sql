-- One row per score that tells most about a lexicon, in the order of reading.
with wanted as (
    select place, experiments, conditions, measures
    from (
        values
            (1, ['regional-words'], ['listed', 'entered'], ['precision', 'recall']),
            (
                2,
                ['gold-placement', 'judged-placement', 'held-out-placement', 'decisions-placement'],
                ['hybrid-head', 'hybrid-subclass', 'cosine-head', 'cosine-subclass'],
                ['top-1', 'top-5']
            ),
            (2.5, ['held-out-groups'], ['hybrid'], ['top-1', 'top-5']),
            (3, ['equivalents'], ['mainland'], ['top-1', 'top-5']),
            (4, ['agreement'], ['gold-head', 'decisions-head'], ['kappa']),
            (5, ['frames'], ['raw-text'], ['exact-frame', 'verbs-found']),
            (6, ['frames'], ['raw-text-filtered'], ['type-precision', 'type-recall']),
            (
                7,
                ['verb-senses'],
                ['lexicon', 'shuffled'],
                ['pseudo-verbs-in-both', 'polysemous-in-several', 'one-subclass-in-one']
            ),
            (8, ['frequent-verbs'], ['rich', 'rich-main', 'frames', 'complete'], ['pair-share']),
            (9, ['verb-clustering'], ['rich-26', 'frames-26', 'random'], ['f'])
    ) as listed (place, experiments, conditions, measures)
)

select evaluations.*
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
