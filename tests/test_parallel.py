import os
import signal
import time

import pytest
from distributed import LocalCluster
from support import POCKET_THESAURUS, daily, rows, untagged, write

from pylex import Lexicon, parallel
from pylex.corpus import counting, store


def test_results_come_in_order_and_the_stream_is_read_lazily(monkeypatch):
    monkeypatch.setenv("PYLEX_THREADS", "3")
    numbers = iter(range(100))
    results = parallel.thread_map(lambda n: time.sleep(0.01 * (n % 2 == 0)) or n * n, numbers)
    assert [next(results) for _ in range(4)] == [0, 1, 4, 9]
    assert next(numbers) < 10


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_a_cluster_gives_the_local_tables_even_if_a_worker_dies(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "SHARD", 10_000)
    path = write(tmp_path / "a.txt", untagged(daily()[:800]))
    local, remote = Lexicon("local.duckdb"), Lexicon("remote.duckdb")
    local.add(path, region="CN")
    local.build(thesaurus=write(tmp_path / "thesaurus", POCKET_THESAURUS))

    settings = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": str(tmp_path)}
    with LocalCluster(n_workers=2, threads_per_worker=1, **settings) as cluster:
        remote.add(path, region="CN", scheduler=cluster.scheduler_address)
        doomed = [cluster.workers[0].pid]

        def with_a_death(shards, *_):
            for number, shard in enumerate(shards):
                if number == 3:
                    os.kill(doomed.pop(), signal.SIGKILL)
                yield shard

        monkeypatch.setattr(counting, "bar", with_a_death)
        remote.build(thesaurus="thesaurus", scheduler=cluster.scheduler_address)
        assert not doomed
    for table in ("sentences", "tokens", "verb_uses", "word_frequencies", "cooccurrences"):
        assert rows(local, f"from {table} order by all") == rows(remote, f"from {table} order by all") != []
