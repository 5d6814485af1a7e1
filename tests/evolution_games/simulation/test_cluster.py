import socket
import subprocess
import sys

import pytest

from evolution_games import load, simulate
from rabbitgen import RabbitgenError

distributed = pytest.importorskip("distributed")
cluster = pytest.importorskip("evolution_games.simulation.cluster")

BOTS = ["random", "random"]


@pytest.fixture
def local(tmp_path):
    """A scheduler on loopback, with no workers yet."""
    settings = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0", "local_directory": tmp_path}
    with distributed.LocalCluster(n_workers=0, processes=False, threads_per_worker=1, **settings) as local:
        yield local


def test_a_cluster_gives_the_same_answer_even_if_a_worker_is_lost(local):
    game, address = load("gene-rummy", rounds=1), local.scheduler_address
    command = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--host=127.0.0.1", "--nthreads=1"]
    doomed = subprocess.Popen([*command, "--no-nanny", "--no-dashboard"], stderr=subprocess.DEVNULL)
    lost_at = []

    def replace_the_worker(played):
        if played and not lost_at and any(worker.processing for worker in local.scheduler.workers.values()):
            lost_at.append(played)
            doomed.kill()
            local.scale(1)

    try:
        summary = simulate(game, BOTS, 200, seed=2, scheduler=address, progress=replace_the_worker)
    finally:
        doomed.kill()
        doomed.wait()
    assert lost_at[0] < 200
    assert summary == simulate(game, BOTS, 200, seed=2)


def test_a_cluster_without_workers_is_given_up(local, monkeypatch):
    monkeypatch.setattr(cluster, "IDLE_SECONDS", 0.1)
    with pytest.raises(RabbitgenError, match=r"no workers .* dask worker"):
        simulate(load("gene-rummy"), BOTS, scheduler=local.scheduler_address)


def test_a_scheduler_that_does_not_answer_is_given_up(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        with pytest.raises(RabbitgenError, match="no Dask scheduler answered"):
            simulate(load("gene-rummy"), BOTS, scheduler=f"tcp://127.0.0.1:{ours.getsockname()[1]}")


@pytest.mark.parametrize("address", ["", "127.0.0.1", "tcp://127.0.0.1:99999", "pigeon://127.0.0.1:1"])
def test_text_that_is_no_address_is_refused(address):
    with pytest.raises(RabbitgenError, match="not an address with a port"):
        simulate(load("gene-rummy"), BOTS, scheduler=address)
