import shutil
import threading
from contextlib import ExitStack

import pytest

from ppkie.server.review_app import create_review_app
from tests.review import folders
from tests.server.conftest import blank, encoded, extractor, receipt, serve, started

__all__ = ["blank", "encoded", "extractor", "receipt", "serve"]  # fixtures that these tests share with the server's


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "März 2021"


@pytest.fixture
def session_of(folder, extractor):
    """Write these files, if any, and open the folder's review with them as read."""
    with ExitStack() as stack:

        def session_of(files=None, reader=None, read=None):
            folders.write_files(folder, files or {})
            session, watcher = folders.open_session(folder, extractor, read or files or {}, reader)
            stack.callback(session.store.close)
            return session, watcher

        yield session_of


@pytest.fixture
def review(session_of):
    """A real server of a folder that it watches: its session, and a client of it."""
    with ExitStack() as stack:

        def review(files):
            session, watcher = session_of(files)
            thread = threading.Thread(target=watcher.watch, daemon=True)
            thread.start()
            stack.callback(thread.join, 60)
            stack.callback(watcher.stop)
            return session, started(stack, create_review_app(session, watcher))

        yield review


@pytest.fixture(scope="session")
def chromium():
    return shutil.which("chromium") or shutil.which("chromium-browser") or pytest.skip("needs chromium on PATH")


@pytest.fixture(scope="module")
def browser(chromium):
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def visit(browser):
    """Open a server's page in a new tab. It must ask nothing of another host, break no policy and raise no error."""
    context = browser.new_context(locale="en-GB", viewport={"width": 1280, "height": 800})
    urls, problems, origins = [], [], ["data:", "blob:"]
    context.set_default_timeout(60_000)
    context.on("request", lambda request: urls.append(request.url))
    context.on("weberror", lambda error: problems.append(error.error))
    context.on("console", lambda message: "Security Policy" in message.text and problems.append(message.text))

    def visit(client, path="/"):
        origins.append(str(client.base_url))
        page = context.new_page()
        page.goto(origins[-1] + path)
        return page

    yield visit
    context.close()
    assert not problems
    assert [url for url in urls if not url.startswith(tuple(origins))] == []
