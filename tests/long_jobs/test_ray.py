import json
import os
import secrets
import socket
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from PIL import Image, ImageDraw

from ppkie.cli import main
from tests.reading.stand_in_catalogue import Host, hangul_recogniser

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def host():
    host = Host(hangul_recogniser())
    yield host
    host.stop()


@pytest.fixture(scope="module")
def cluster(host):
    # Ray's sockets need a short path.
    with tempfile.TemporaryDirectory() as scratch:
        host.write_package(Path(scratch, "site"))
        env = os.environ | {
            "RAY_USAGE_STATS_ENABLED": "0",
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # every part then binds to loopback
            "RAY_AUTH_MODE": "token",
            "RAY_AUTH_TOKEN": secrets.token_hex(32),
            "RAY_TMPDIR": scratch,
            "PYTHONPATH": os.pathsep.join([f"{scratch}/site", str(ROOT)]),
            "no_proxy": "127.0.0.1",
        }
        command = [sys.executable, Path(__file__).with_name("ray_cluster.py")]
        process = psutil.Popen(command, env=env, cwd=scratch, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        try:
            address = process.stdout.readline().strip()
            assert listening_addresses(process) == {"127.0.0.1"}
            yield process, address, env
        finally:
            process.communicate(timeout=60)


def listening_addresses(process):
    pids = {child.pid for child in process.children(recursive=True)}
    sockets = [each for each in psutil.net_connections() if each.pid in pids and each.status == "LISTEN"]
    return {each.laddr.ip.removeprefix("::ffff:") for each in sockets}


def actors_of(process):
    found = []
    for child in process.children(recursive=True):
        with suppress(psutil.Error):
            found += [child] if "_Actor" in " ".join(child.cmdline()) else []
    return found


@pytest.mark.slow
def test_two_nodes_give_a_plain_runs_records_though_an_actor_is_killed(cluster, start, scans, plain_records):
    process, address, env = cluster
    typed = os.path.relpath(scans, ROOT)
    run = start(typed, typed, "--ray", address, env=env)
    run.until_it_has_read(1)
    while len(actors := actors_of(process)) < 2:
        assert run.poll() is None
    assert len({actor.ppid() for actor in actors}) == len(actors) == 2, "one on each node"
    for actor in actors:
        actor.kill()
    records = run.records()
    assert {record["source"] for record in records} == {os.path.relpath(each["source"], ROOT) for each in plain_records}
    for record, plain in zip(records, 2 * plain_records, strict=True):
        assert "error" in record if "error" in plain else {**record, "source": plain["source"]} == plain


@pytest.mark.slow
def test_a_cluster_gives_a_plain_runs_documents(cluster, start, scans, capsys):
    _, address, env = cluster
    call = [str(scans / "1b.pdf"), str(scans / "1.png"), "--by=document", "--model=receipt", "--find=sum:amount=TOTAL"]
    assert main(["extract", *call]) == 0
    plain = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert start(*call, "--ray", address, env=env).records() == plain and "sum" in plain[-1]["fields"]


@pytest.mark.slow
def test_nodes_fetch_a_recogniser_into_their_own_cache(cluster, host, start, tmp_path):
    _, address, env = cluster
    image = Image.new("RGB", (300, 80), "white")
    ImageDraw.Draw(image).text((20, 20), "QTY 12.50", "black", font_size=36)
    image.save(tmp_path / "a.png")
    env = env | {"PPKIE_CACHE": str(tmp_path / "cache of the driver")}
    call = [*[tmp_path / "a.png"] * 5, "--ocr-lang=ko", "--ray", address]
    assert start(tmp_path / "a.png", "--ocr-lang=ko", env=env).records()

    host.sent = b""
    failing = start(*call, env=env)
    assert "save it as" in failing.communicate(timeout=300)[1] and failing.returncode == 1

    host.sent, host.requests = host.content, []
    records = start(*call, env=env).records()
    assert [record["boxes"][0]["transcription"][:3] for record in records] == ["가TY"] * 5
    assert len(host.requests) == 1, "these two nodes share a cache"


def test_an_address_with_no_cluster_is_refused_at_once(scans, capsys):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        for address, message in ((f"127.0.0.1:{unused.getsockname()[1]}", "no cluster"), ("local", "HOST:PORT")):
            assert main(["extract", str(scans), "--ray", address]) == 2
            assert message in capsys.readouterr().err
