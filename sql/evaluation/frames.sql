-- One row per trial of the cascade against the trees: single uses, argument types, and verbs' frame types.
with gold as (
    select * from uses
    where route = 'trees'
),

routes as (
    select distinct route from tests
),

matched as (
    select routes.route, gold.frame as gold_frame, uses.frame
    from gold
    cross join routes
    left join
        uses
        on
            routes.route = uses.route
            and gold.sentence_id = uses.sentence_id
            and gold.start = uses.start
            and gold.verb = uses.verb
),

slots as (
    -- The subject is left out: every frame has one.
    select
        matched.route,
        types.slot,
        list_contains(string_split(matched.gold_frame, ' ')[2:], types.slot) as is_true,
        list_contains(string_split(matched.frame, ' ')[2:], types.slot) as is_found
    from matched
    cross join
        (select unnest(['NP', 'VP', 'QP', 'BP', 'PP', 'BAP', 'BIP', 'TP', 'MP', 'JP', 'S']) as slot) as types
    where matched.frame is not null
),

gold_types as (
    select verb, frame, count(*) as frequency from gold
    group by verb, frame
    qualify sum(count(*)) over (partition by verb) >= 20
),

filters as (
    select routes.route, kinds.name, kinds.verdicts
    from routes
    cross join
        (
            values
                ('unfiltered', ['kept', 'rescued', 'dropped']),
                ('binomial', ['kept']),
                ('filtered', ['kept', 'rescued'])
        ) as kinds (name, verdicts)
),

types as (
    select filters.route || '-' || filters.name as condition, tests.verb, tests.frame
    from filters
    inner join tests on filters.route = tests.route and list_contains(filters.verdicts, tests.verdict)
    where tests.verb in (select gold_types.verb from gold_types)
),

trials as (
    select route as condition, 'verbs-found' as measure, frame is not null as is_hit from matched
    union all
    select route, 'exact-frame' as measure, frame = gold_frame as is_hit from matched
    where frame is not null
    union all
    select
        'commonest-frame' as condition,
        'exact-frame' as measure,
        frame = (select mode(others.frame order by others.frame) from gold as others) as is_hit
    from gold
    union all
    -- F1 is the share of hits among the true and the found together, a hit counting on both sides.
    select slots.route, 'f1-' || slots.slot as measure, slots.is_true and slots.is_found as is_hit
    from slots
    inner join (values (1), (2)) as sides (side) on if(sides.side = 1, slots.is_true, slots.is_found)
    union all
    select types.condition, 'type-precision' as measure, gold_types.frame is not null as is_hit
    from types
    left join gold_types on types.verb = gold_types.verb and types.frame = gold_types.frame
    union all
    select
        filters.route || '-' || filters.name as condition, floors.measure, types.frame is not null as is_hit
    from gold_types
    cross join filters
    inner join
        (values ('type-recall', 1), ('repeated-type-recall', 2)) as floors (measure, uses)
        on gold_types.frequency >= floors.uses
    left join
        types
        on
            filters.route || '-' || filters.name = types.condition
            and gold_types.verb = types.verb
            and gold_types.frame = types.frame
)

select 'frames' as experiment, condition, measure, is_hit from trials
