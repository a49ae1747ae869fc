-- One row per verb and cluster of `given`, in its order, with the cluster's name.
select given.verb, given.cluster, given.membership, verb_clusters.name
from given
left join verb_clusters on verb_clusters.run = $run and given.cluster = verb_clusters.cluster
order by given.place
