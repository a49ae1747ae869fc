import http.client
import re
import signal
import socket
import subprocess
import sys
from contextlib import closing

import pytest

from pylex import PylexError
from pylex.web import app, server

ACCEPT = {"action": "accept", "word": "组屋", "code": "Bn01", "region": "SG"}


def edits(lexicon):
    return lexicon.sql_rows("select kind, word, judge from edits order by edit_id")[1]


def test_the_command_serves_on_loopback_and_leaves_the_file_free(pocket):
    command = [sys.executable, "-m", "pylex", "serve", "--port", "0", "--db", pocket.path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            port = re.fullmatch(r"http://127\.0\.0\.1:(\d+)/\n", process.stdout.readline())[1]
            with closing(http.client.HTTPConnection("127.0.0.1", int(port))) as connection:

                def entries():
                    connection.request("GET", "/thesaurus-entries.js")
                    return connection.getresponse().read().decode()

                assert "祖屋" not in entries()
                pocket.accept("祖屋", "Bn01", region="SG")
                assert "祖屋" in entries()
        finally:
            process.send_signal(signal.SIGINT)
    assert process.returncode == 0


def test_a_port_that_is_taken_is_explained(pocket):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(PylexError, match="another --port"):
        server.listen(pocket, port=taken.getsockname()[1])


@pytest.mark.parametrize(
    ("host", "is_needed"),
    [("127.0.0.1", False), ("localhost", False), ("0.0.0.0", True), ("", True), ("::", True), ("desk", True)],
)
def test_a_wider_address_needs_a_token(host, is_needed):
    assert bool(server.token_for(host)) == is_needed


def test_other_sites_and_host_names_are_refused(client, pocket):
    for headers in (
        {"Host": "other.example"},
        {"Host": "localhost.other.example"},
        {"Origin": "http://other.example"},
        {"Origin": "http://localhost:9"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        assert client.post("/api/edit", json=ACCEPT, headers=headers).status_code == 403
        assert client.get("/thesaurus-entries.js", headers=headers).status_code == 403
    assert client.post("/api/edit", data=ACCEPT).status_code == 415  # all that a plain form can send
    assert edits(pocket) == []
    link = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    assert client.get("/", headers=link).status_code == 200
    assert client.get("/", headers=link | {"Sec-Fetch-Dest": "iframe"}).status_code == 403
    assert client.post("/api/edit", json=ACCEPT, headers={"Origin": "http://localhost"}).status_code == 200
    assert edits(pocket) == [("accept", "组屋", "tester")]


def test_the_token_is_asked_for_once(pocket):
    client = app.create(pocket, token="sesame").test_client()
    for path in ("/", "/?token=wrong", "/?token=错", "/thesaurus-entries.js", "/workbench/editing.js"):
        assert client.get(path).status_code == 403
    assert client.post("/api/edit", json=ACCEPT).status_code == 403
    assert "HttpOnly" in client.get("/?token=sesame").headers["Set-Cookie"]
    assert client.post("/api/edit", json=ACCEPT).status_code == 200
    assert (
        client.post("/api/edit", json=ACCEPT, headers={"Origin": "http://other.example"}).status_code == 403
    )


def test_only_the_pages_own_scripts_may_run(client):
    policy = client.get("/").headers["Content-Security-Policy"]
    assert re.search(r"script-src 'self'( 'sha256-[^']+')*;", policy)
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy


def test_a_bad_edit_is_explained_and_changes_nothing(client, pocket):
    for body, message in [
        ([], "action must be"),
        ({"action": "build"}, "action must be"),
        ({"action": "reject", "word": "组屋"}, "region"),
        (ACCEPT | {"colour": "red"}, "colour"),
        (ACCEPT | {"word": 3}, "word cannot be 3"),
        (ACCEPT | {"code": [["Bn01"]]}, "code cannot be"),
        (ACCEPT | {"code": "Zz99"}, "no code 'Zz99'"),
        ({"action": "undo"}, "no such edit"),
    ]:
        response = client.post("/api/edit", json=body)
        assert response.status_code == 400 and message in response.json["error"]
    assert edits(pocket) == []


def test_an_entry_gives_the_codes_that_accept_takes(client, pocket):
    pocket.accept("組屋", ["Bn01A01=", "Bo21"], region="SG", judge="wei")
    entry = client.get("/api/entry?word=组屋").json
    assert [row["code"] for row in entry["places"]] == ["Bn01A01=", "Bo21"]
    assert [(row["region"], row["decision"]) for row in entry["regions"]] == [
        ("CN", None),
        ("SG", ["Bn01A01=", "Bo21"]),
    ]
    assert [(row["spelling"], row["judge"]) for row in entry["history"]] == [
        ("组屋", "wei")
    ]  # as SG writes it
