"""Install the project as a user would, then use it from outside the checkout, where no missing file can hide.

./run python .ci/check_install.py                    a wheel built from this tree
./run python .ci/check_install.py git+file://$PWD    anything else that pip can install
"""

import json
import socket
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path
from urllib.error import URLError
from urllib.request import urlopen

ROOT = Path(__file__).resolve().parent.parent
PIP = ["-m", "pip", "--quiet", "--disable-pip-version-check"]


def install(source, folder):
    """A new environment that holds only the project. Returns the folder of its programs."""
    if source is None:
        subprocess.run([sys.executable, *PIP, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
        (source,) = folder.glob("*.whl")
    venv.create(folder / "venv", with_pip=True)
    programs = folder / "venv" / "bin"
    subprocess.run([programs / "python", *PIP, "install", "--no-compile", source], check=True)
    return programs


def check_commands(programs, folder):
    def output(program, *arguments):
        return subprocess.run([programs / program, *arguments], cwd=folder, check=True, stdout=subprocess.PIPE).stdout

    assert json.loads(output("rabbitgen", "trio", "black", "black", "lilac", "--json"))["score"] == 100
    assert b"p_d" in output("rabbitgen", "cross", "blk", "blue", "--formula")
    output("rabbitgen", "herd", "example", "herd.csv")
    assert json.loads(output("rabbitgen", "herd", "resolve", "herd.csv", "--json"))["consistent"]
    for game in ("gene-rummy", "survival", "evolution"):
        assert output("evolution-games", "rules", game)
        summary = output("evolution-games", "simulate", game, "--players", "greedy,random", "--games", "2", "--json")
        assert json.loads(summary)["unfinished"] == 0


def check_page(programs, folder):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with subprocess.Popen([programs / "rabbitgen", "serve", "--port", str(port)], cwd=folder) as server:
        try:
            assert "100 points" in fetch(f"http://127.0.0.1:{port}/?buck=black&doe=black&kit=lilac")
            assert "/api/v1/trio" in fetch(f"http://127.0.0.1:{port}/api/v1/openapi.json")
            for asset in (ROOT / "service" / "static").iterdir():
                assert fetch(f"http://127.0.0.1:{port}/static/{asset.name}")
        finally:
            server.terminate()


def fetch(address, patience=30):
    deadline = time.monotonic() + patience
    while True:
        try:
            with urlopen(address) as reply:
                return reply.read().decode(errors="replace")
        except URLError as error:
            if not isinstance(error.reason, ConnectionRefusedError) or time.monotonic() > deadline:
                raise
            time.sleep(0.2)


def main(source=None):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        programs = install(source, folder)
        check_commands(programs, folder)
        check_page(programs, folder)
    print(f"{source or 'The wheel'} works outside the checkout.")


if __name__ == "__main__":
    main(*sys.argv[1:])
