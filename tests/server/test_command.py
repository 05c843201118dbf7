import argparse
import sys

import httpx
import pytest

from ppkie.benchmarks.server_load import running
from ppkie.cli import main, serve
from ppkie.server.running import listen


@pytest.fixture
def refused(capsys):
    """The one line that a wrong call prints."""

    def refused(*arguments):
        assert main(["serve", "--port", "0", *map(str, arguments)]) == 2
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return refused


def test_it_listens_on_this_machine_only_and_takes_the_key_from_the_environment(monkeypatch):
    monkeypatch.setenv("PPKIE_API_KEY", "s3cret")
    parser = argparse.ArgumentParser()
    serve.add_arguments(parser)
    args = parser.parse_args([])
    assert (args.host, args.api_key) == ("127.0.0.1", "s3cret")
    assert "s3cret" not in parser.format_help()


def test_it_keeps_nothing_of_an_upload(receipt, tmp_path):
    command = [sys.executable, "-m", "ppkie", "serve", "--port", "0"]
    with running(command, {"PPKIE_CACHE": str(tmp_path)}) as (_, port):
        answer = httpx.post(f"http://127.0.0.1:{port}/extract", files={"file": receipt}, timeout=120, trust_env=False)
    assert answer.json()[0]["boxes"] and list(tmp_path.iterdir()) == []


def test_a_port_in_use_is_one_line(refused):
    with listen("127.0.0.1", 0) as taken:
        assert "is in use" in refused("--port", taken.getsockname()[1])


@pytest.mark.parametrize("module", ["fastapi", "uvicorn", "python_multipart"])
def test_a_missing_extra_is_one_line(refused, monkeypatch, module):
    monkeypatch.setitem(sys.modules, module, None)
    assert "[serve]" in refused()


def test_wrong_settings_stop_it_before_it_serves(refused, tmp_path):
    assert "API key" in refused("--api-key", "")
    assert "unknown locale" in refused("--locale", "xx_YY")
    assert "OCR model folder" in refused("--ocr-model-dir", tmp_path)
