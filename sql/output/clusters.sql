-- One row per cluster of the build's run.
select * from verb_clusters
where run = 'build'
order by cluster
