-- One row per verb that a dictionary glosses.
select distinct word as verb from dictionary_entries
where len(glosses) > 0 and word in (select frame_counts.verb from frame_counts)
