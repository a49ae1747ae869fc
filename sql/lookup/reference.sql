-- One row per region that uses a word in the news that `core` was counted on.
select region, spelling, frequency, per_million from reference_frequencies
where word = $word
order by region
