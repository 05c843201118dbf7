import shutil
import threading
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from ppkie.server.review_app import create_review_app
from tests.review import folders
from tests.review.browsing import drop, press
from tests.server.conftest import blank, encoded, extractor, receipt, serve, started

__all__ = ["blank", "encoded", "extractor", "receipt", "serve"]  # fixtures that these tests share with the server's


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "März 2021"


@pytest.fixture
def scripted(extractor):
    return folders.Scripted(extractor)


@pytest.fixture
def session_of(folder, scripted):
    """Write these files, if any, and open the folder's review with all of them read. Those of `read` read as that."""
    with ExitStack() as stack:

        def session_of(files=None, read_by=None, read=None, is_read=True, **around):
            folders.write_files(folder, files or {}, scripted)
            for name, slips in (read or {}).items():
                scripted.teach((folder / name).read_bytes(), slips)
            session = folders.open_session(folder, scripted, read_by, **around)
            stack.callback(session.store.close)
            return folders.catch_up(session) if is_read else session

        yield session_of


@pytest.fixture
def review(session_of):
    """A real server of a folder that it watches: its session, and a client of it."""
    with ExitStack() as stack:

        def review(files, **around):
            session = session_of(files, **around)
            thread = threading.Thread(target=session.watch, daemon=True)
            thread.start()
            stack.callback(thread.join, 60)
            stack.callback(session.stop)
            return session, started(stack, create_review_app(session))

        yield review


@pytest.fixture(params=["review", "serve"])
def page_of(request, visit, review, serve, scripted, folder):
    """The list of these files on the page of either command. A file is some slips, or its bytes."""

    def page_of(files):
        contents = {name: own if isinstance(own, bytes) else folders.content_of(own) for name, own in files.items()}
        for name, content in contents.items():
            scripted.teach(content, None if content is files[name] else files[name])
        count = sum(len(scripted.slips[each] or "?") for each in contents.values())
        if request.param == "review":
            folder.mkdir()
            for name, content in contents.items():
                (folder / name).write_bytes(content)
            page = visit(review({})[1])
        else:
            drop(page := visit(serve(scripted)), contents)
            if count == 1:
                press(page, "Back to the list")
        expect(page.locator("#rows tr")).to_have_count(count)
        expect(page.locator("#reading")).to_be_hidden()
        return page

    return page_of


@pytest.fixture(scope="session")
def chromium():
    return shutil.which("chromium") or shutil.which("chromium-browser") or pytest.skip("needs chromium on PATH")


@pytest.fixture(scope="module")
def browser(chromium):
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
