-- One row per word of the concepts in the JSON `rows`.
select
    $is_edited as is_edited,
    unnest(  -- noqa: AL03
        from_json(
            $rows,
            '[{"concept_id": "varchar", "region": "varchar", "word": "varchar", "spelling": "varchar",
            "sources": "varchar[]", "status": "varchar", "confidence": "double", "place": "integer",
            "turn": "integer"}]'
        ),
        max_depth := 2
    )
