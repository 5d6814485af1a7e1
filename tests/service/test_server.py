"""The real server, and the workers that hold slow questions to their limits."""

import json
import random
import socket
import subprocess
import sys
import time
from contextlib import closing

import pytest
from click.testing import CliRunner
from flask import Flask, request

import rabbitgen
from rabbitgen.cli import main
from rabbitgen.errors import TooLargeError
from service import create_app
from service.workers import Workers, limited
from tests.service.markup import by_id, parse, text_of
from tests.service.serving import card_trios, crowd, trio_requests, wrong_replies


def test_1000_requests_from_32_clients_all_get_the_right_answer(address):
    trios = random.Random(1).sample(card_trios(), 1000)
    assert wrong_replies(trios, crowd(address, trio_requests(trios))) == []


def test_workers_give_each_client_its_own_answer(address):
    asked = [{"buck": "Bb", "doe": "Bb", "genes": "novice", "litter": size} for size in range(1, 65)]
    replies = crowd(address, [("/api/v1/cross", json.dumps(arguments).encode()) for arguments in asked])
    assert [json.loads(body) for _, body in replies] == [rabbitgen.cross(**arguments).to_dict() for arguments in asked]


def test_a_question_past_the_time_limit_is_refused_and_its_form_kept():
    app = create_app({"WORKER_SECONDS": 0.001})
    with closing(app.extensions["workers"]):
        reply = app.test_client().get("/cross?buck=black&doe=blue")
    page = parse(reply)
    assert (reply.status_code, by_id(page, "doe").get("value")) == (413, "blue")
    assert "0.001 seconds" in text_of(by_id(page, "form-error"))


def toy_app():
    """An app whose one view takes as much time and memory as it is told to."""
    app = Flask(__name__)
    app.register_error_handler(TooLargeError, lambda error: (str(error), 413))

    @app.get("/")
    @limited
    def view():
        time.sleep(request.args.get("seconds", 0, type=int))
        return str(len(bytes(request.args.get("bytes", 0, type=int))))

    return app


@pytest.fixture
def toy():
    app = toy_app()
    with closing(Workers(toy_app, count=1, seconds=60, memory=500_000_000)) as app.extensions["workers"]:
        yield app


def test_a_stopped_worker_is_replaced(toy):
    workers, client = toy.extensions["workers"], toy.test_client()
    workers.seconds = 0.1
    assert client.get("/?seconds=600").status_code == 413
    workers.seconds = 60
    assert client.get("/?bytes=3").text == "3"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit on memory")
def test_a_question_past_the_memory_limit_is_refused(toy):
    reply = toy.test_client().get("/?bytes=600000000")
    assert (reply.status_code, "memory" in reply.text) == (413, True)


def test_a_question_that_finds_no_free_worker_is_told_to_come_back():
    app = toy_app()
    app.extensions["workers"] = Workers(toy_app, count=0, seconds=0.01, memory=0)
    assert app.test_client().get("/").status_code == 429


def test_a_port_in_use_is_bad_input():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = CliRunner().invoke(main, ["serve", "--port", str(taken.getsockname()[1])])
    assert result.exit_code == 2
    assert "choose another --host or --port" in result.stderr


@pytest.mark.parametrize("name", ["service.py", "service/__init__.py"])
def test_a_users_own_service_module_is_named_as_the_cause(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).touch()
    command = [sys.executable, "-m", "rabbitgen", "serve", "--port", "0"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60, check=False)
    assert (done.returncode, "another module called 'service'" in done.stderr) == (2, True)
