import io
import threading
import time
from contextlib import ExitStack

import httpx
import pytest
from PIL import Image

from ppkie.benchmarks.server_load import small_receipt
from ppkie.inference.extractor import Extractor
from ppkie.server.app import create_app
from ppkie.server.running import listen, server_for, url_of
from ppkie.server.settings import Settings


@pytest.fixture(scope="session")
def extractor():
    return Extractor(threads=1)


def started(stack, app):
    """A client of a real server on a free port."""
    listener = stack.enter_context(listen("127.0.0.1", 0))
    server = server_for(app)
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    stack.callback(thread.join, 60)
    stack.callback(setattr, server, "should_exit", True)
    return stack.enter_context(httpx.Client(base_url=url_of(listener), timeout=120, trust_env=False, verify=False))


@pytest.fixture
def serve(extractor):
    with ExitStack() as stack:
        yield lambda reader=extractor, **settings: started(stack, create_app(reader, Settings(**settings)))


@pytest.fixture(scope="session")
def encoded():
    def encoded(format, first, *more, **options):
        file = io.BytesIO()
        first.save(file, format, **options, **({"save_all": True, "append_images": more} if more else {}))
        return file.getvalue()

    return encoded


@pytest.fixture(scope="session")
def receipt(encoded):
    return encoded("PNG", small_receipt("12.50"))


@pytest.fixture(scope="session")
def blank(encoded):
    """The cheapest page that can be read."""
    return encoded("PNG", Image.new("RGB", (20, 10), "white"))


@pytest.fixture(scope="session")
def wait_until_queued():
    def wait_until_queued(client, count):
        deadline = time.monotonic() + 60
        while client.get("/health").json()["queued"] != count:
            assert time.monotonic() < deadline, f"the queue never held {count}"
            time.sleep(0.01)

    return wait_until_queued
