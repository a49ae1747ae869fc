-- One row per region and word that people wrote about. Notes are private.
select region, word, definition, pronunciation, examples from entry_contents
where len($regions::varchar[]) = 0 or list_contains($regions::varchar[], region) or region = 'CN'
order by region, word
