import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager

import pytest

from pylex.web import app, server


class Workbench:
    """`lexicon`, served at `url`, and a browser's `page`."""

    def __init__(self, lexicon, page):
        self.lexicon, self.page = lexicon, page
        self.start()

    def start(self, port=0):
        self._server, self.url = server.listen(self.lexicon, port=port, judge="tester")
        self.port = int(self._server.effective_port)
        self._thread = threading.Thread(target=self._server.run, daemon=True)
        self._thread.start()

    def stop(self):
        self._server.task_dispatcher.shutdown()
        # In the server's own thread, whose loop ends when it has no socket left.
        self._server.trigger.pull_trigger(lambda: self._server.asyncore.close_all(self._server._map))
        self._thread.join()

    def open(self, fragment=""):
        self.page.goto(f"{self.url}#{fragment}")
        return self.page

    @contextmanager
    def busy(self):
        """Another process holds the file, as a build does."""
        hold = "import duckdb, sys; db = duckdb.connect(sys.argv[1]); print(flush=True); sys.stdin.read()"
        command = [sys.executable, "-c", hold, self.lexicon.path]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
            assert holder.stdout.readline()
            yield


@pytest.fixture
def workbench(pocket, chromium):
    """A served copy of `pocket`. A script's error, or a breach of the page's policy, fails the test."""
    problems = []
    with ExitStack() as stack:
        page = stack.enter_context(chromium.new_page())
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda line: "Content Security Policy" in line.text and problems.append(line.text))
        served = Workbench(pocket, page)
        stack.callback(served.stop)
        yield served
    assert problems == []


@pytest.fixture
def client(pocket):
    """The app on `pocket`, without a socket or a browser."""
    return app.create(pocket, judge="tester").test_client()
