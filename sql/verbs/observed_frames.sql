-- One row per verb and frame, over all regions.
select verb, frame, sum(frequency)::bigint as frequency, max(clarity) as clarity from frame_counts
group by verb, frame
