"""Random work on a folder from two tabs, against a plain account of what was typed on which page."""

import copy
import itertools
import random
import shutil
import tempfile
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from ppkie.review.errors import GoneError, StaleError
from tests.review.folders import Scripted, Slip, catch_up, content_of, open_session

TEA, KIOSK = (
    Slip("TEA ROOM", "7.25", "2021-04-02", phone="020 7946 0004"),
    Slip("KIOSK", "3.10", "2021-05-06", phone=""),
)
TAXI, HOTEL = Slip("CITY TAXI", "31.00", "2021-06-07", phone=""), Slip("HOTEL", "80.00", "2021-07-08", phone="")
# The last two are photos of one receipt.
FILES = {"three": [TEA, KIOSK, TAXI], "hotel": [HOTEL], "cafe": [Slip()], "again": [Slip(height=310)]}
TWINS = {("cafe", 1), ("again", 1)}
NAMES = ("total", "tip", "item")  # a field that was read, one that is empty, and a cell
tabs, picks = st.sampled_from([0, 1]), st.integers(0, 11)


class Work(RuleBasedStateMachine):
    """A page is its file's name in `FILES` and its number. Each tab is a process of its own, on the one store."""

    def __init__(self, extractor, contents):
        super().__init__()
        self.extractor, self.contents, self.folder = extractor, contents, Path(tempfile.mkdtemp())
        self.numbers, self.paths = itertools.count(101), {}
        for name in FILES:
            self.put(name)
        self.sessions = [catch_up(open_session(self.folder, extractor, "")) for _ in range(2)]
        self.names = {file.content: self.paths[self.folder / file.name] for file in self.sessions[0].listing().files}
        self.typed, self.dismissed = {}, set()  # by page and name; pages
        self.seen, self.steps = [{}, {}], [{True: [], False: []} for _ in range(2)]

    def teardown(self):
        for session in self.sessions:
            session.store.close()
        shutil.rmtree(self.folder)

    def put(self, name):
        self.paths[path := self.folder / f"{name}{next(self.numbers)}.png"] = name
        path.write_bytes(self.contents[name])

    def pick(self, choices, pick):
        """Hypothesis favours 0, which must not always be the same document."""
        return random.Random(pick + 100 * next(self.numbers)).choice(choices)

    def pages_of(self, view):
        return [(self.names[page["id"].partition("-")[0]], page["page"]) for page in view["pages"]]

    def views(self, tab=0):
        return [self.sessions[tab].view(each) for each in self.sessions[tab].listing().listed]

    def chosen(self, tab, pick, fits=lambda view: True):
        """As that tab last saw it, which may be out of date."""
        views = [view for view in self.views(tab) if fits(view)]
        return views and self.seen[tab].setdefault((view := self.pick(views, pick))["id"], view)

    def change(self, tab, view, note=lambda answer: None, **change):
        before = copy.deepcopy((self.typed, self.dismissed))
        del self.seen[tab][view["id"]]
        try:
            answer = self.sessions[tab].change(view["id"], {"version": view["version"], **change})
        except StaleError:
            assert self.sessions[tab].view(view["id"])["version"] != view["version"]
            return
        if "files" in answer["step"]:
            return  # it dismissed one of two copies
        note(answer["view"])
        pages = {*self.pages_of(view), *(self.pages_of(answer["view"]) if answer["view"] else ())}
        self.steps[tab][True].append((answer["step"]["id"], pages, before))

    @initialize(pick=picks, dismisses=st.booleans())
    def begin(self, pick, dismisses):
        """Most faults need corrections, a joined document or a dismissed repeat first."""
        for own in self.views()[:4]:
            self.correct(0, pick, "tip", lambda view, own=own: view["id"] == own["id"])
        self.join(0, pick, pick)
        if dismisses:
            self.change(1, self.chosen(1, pick, lambda view: not view["counts"]), action="dismiss")

    @rule(tab=tabs, pick=picks)
    def look(self, tab, pick):
        self.chosen(tab, pick)

    @rule(tab=tabs, pick=picks)
    def correct_a_joined_document(self, tab, pick):
        for name in NAMES:
            self.correct(tab, pick, name, lambda view: view["pages"][1:])

    @rule(tab=tabs, pick=picks)
    def correct_in_both_tabs_and_undo(self, tab, pick):
        if views := self.views():
            for each in (tab, 1 - tab):
                self.correct(each, pick, "total", lambda view: view["id"] == views[pick % len(views)]["id"])
            self.undo_or_redo(tab, True)

    @rule(tab=tabs, pick=picks, name=st.sampled_from(NAMES))
    def correct(self, tab, pick, name, fits=lambda view: True):
        view, text = self.chosen(tab, pick, fits), str(next(self.numbers))
        if not view or (name == "item" and not view["tables"]["items"]):
            return

        def note(now):
            (number,) = (field["page"] for field in self.corrections(now, name) if field["value"] == text)
            replaced = view["fields"].get(name, {}).get("field") or {}
            assert number == replaced.get("page", number)
            self.typed[self.pages_of(now)[[page["number"] for page in now["pages"]].index(number)], name] = text

        target = {"name": name}
        if name == "item":
            rows = view["tables"]["items"]
            on_page = self.pick(rows, pick)["id"].partition(".")[0]
            target = {"table": "items", "row": f"{on_page}.0", "name": "unit_price"}
        self.change(tab, view, note, action="set", typed=text, **target)

    @rule(tab=tabs, pick=picks, other=picks)
    def join(self, tab, pick, other):
        views = [view for view in self.views(tab) if TWINS.isdisjoint(self.pages_of(view))]
        view = self.chosen(tab, pick, views.__contains__)
        if others := [each for each in views if each["id"] != view["id"]]:
            other = self.pick(others, other)
            self.change(tab, view, self.note_regrouped(view, other), action="join", other=other["id"])

    @rule(tab=tabs, pick=picks)
    def split(self, tab, pick):
        if (view := self.chosen(tab, pick, lambda view: view["pages"][1:])) and (later := view["pages"][1:]):
            self.change(tab, view, self.note_regrouped(view), action="split", page=self.pick(later, pick)["number"])

    def note_regrouped(self, *views):
        return lambda _: self.dismissed.difference_update(*map(self.pages_of, views))

    @rule(tab=tabs, pick=picks)
    def dismiss(self, tab, pick):
        """A repeat, or a purchase that is no cost."""
        view = self.chosen(tab, pick, lambda view: TWINS.isdisjoint(self.pages_of(view)) or not view["counts"])
        if view:
            self.change(tab, view, lambda _: self.dismissed.update({*self.pages_of(view)} - TWINS), action="dismiss")

    @rule(tab=tabs, pick=picks)
    def confirm(self, tab, pick):
        """To confirm a repeat would say that it is none."""
        view = self.chosen(tab, pick, lambda view: view["counts"] and view["status"] != "dismissed")
        if view and all(each["value"] for name in ("date", "currency") if (each := view["fields"][name]["field"])):
            self.change(tab, view, action="confirm")

    @rule(tab=tabs, pick=picks)
    def name_and_confirm_a_twin(self, tab, pick):
        """Which teaches the other."""
        for change in ({"action": "set", "name": "merchant_name", "typed": f"Café {pick}"}, {"action": "confirm"}):
            views = (each for each in self.views(tab) if each["counts"] and each["status"] != "dismissed")
            if view := next((each for each in views if not TWINS.isdisjoint(self.pages_of(each))), None):
                self.seen[tab][view["id"]] = view
                self.change(tab, view, **change)

    @rule(tab=tabs, pick=picks)
    def reopen(self, tab, pick):
        if view := self.chosen(tab, pick, lambda view: view["status"] == "confirmed"):
            self.change(tab, view, action="reopen")

    @rule(tab=tabs, is_undone=st.sampled_from([True, True, False]))
    def undo_or_redo(self, tab, is_undone):
        if not self.steps[tab][is_undone]:
            return
        step, pages, (typed, dismissed) = self.steps[tab][is_undone][-1]
        try:
            self.sessions[tab].undo(step, is_undone)
        except (StaleError, GoneError):
            return
        self.steps[tab][is_undone].pop()
        self.steps[tab][not is_undone].append((step, pages, copy.deepcopy((self.typed, self.dismissed))))
        self.typed = {key: text for key, text in self.typed.items() if key[0] not in pages}
        self.typed |= {key: text for key, text in typed.items() if key[0] in pages}
        self.dismissed = (self.dismissed - pages) | (dismissed & pages)

    @rule(tab=tabs, name=st.sampled_from(list(FILES)))
    def copy_or_bring_back(self, tab, name):
        self.put(name)
        catch_up(self.sessions[tab])

    @precondition(lambda self: self.paths)
    @rule(tab=tabs, pick=picks, is_moved=st.booleans())
    def delete_or_move(self, tab, pick, is_moved):
        name = self.paths.pop(path := self.pick(list(self.paths), pick))
        path.unlink()
        if is_moved:
            self.put(name)
        catch_up(self.sessions[tab])

    @rule(tab=tabs, name=st.sampled_from(["cafe", "again", "three"]))
    def delete_every_copy(self, tab, name):
        for path in [path for path, own in self.paths.items() if own == name]:
            del self.paths[path]
            path.unlink()
        catch_up(self.sessions[tab])

    @rule(tab=tabs, read_by=st.sampled_from(["", "another model"]))
    def restart(self, tab, read_by):
        self.sessions[tab].store.close()
        self.sessions[tab] = catch_up(open_session(self.folder, self.extractor, read_by))

    def corrections(self, view, name):
        cells = [row["cells"]["unit_price"] for row in view["tables"]["items"]]
        fields = (each for cell in (cells if name == "item" else [view["fields"][name]]) for each in cell.values())
        found = (each for own in fields for each in (own if isinstance(own, list) else [own]))
        # The decimals are those of whatever currency the document has.
        return [
            each | {"value": each["value"].partition(".")[0]}
            for each in found
            if each and each["origin"] == "corrected"
        ]

    @invariant()
    def the_list_shows_the_history_and_only_a_confirmed_document_is_in_it(self):
        session = self.sessions[1]
        session.catch_up()
        listed = dict(session.listing().listed)
        every = (each for own in session.store.all("edits", dict).values() for each in own["documents"])
        is_taught = any(each["confirmed"] and not each["dismissed"] for each in every)
        for view in (session.view(each) for each in listed if (self.names[each.partition("-")[0]], 1) in TWINS):
            name, row = view["fields"]["merchant_name"]["field"], listed[view["id"]].row
            assert (name and name["value"]) == row["values"].get("merchant_name")
            assert round(view["confidence"], 4) == row["confidence"]
            assert is_taught or row["status"] == "dismissed" or not name or name["origin"] != "history"

    @invariant()
    def each_correction_is_on_its_page_and_each_purchase_counts_once(self):
        views = self.views()
        for view in views:
            pages = dict(zip((page["number"] for page in view["pages"]), self.pages_of(view), strict=True))
            shown = {
                (pages[each["page"]], name): each["value"] for name in NAMES for each in self.corrections(view, name)
            }
            assert shown == {key: text for key, text in self.typed.items() if key[0] in pages.values()}

        times, present = Counter(), set(self.paths.values())
        for document in (each for each in self.sessions[1].documents() if each.counts):
            for file in ({"source": document.source, "pages": document.pages}, *document.joined):
                times.update((Path(file["source"]).stem.rstrip("0123456789"), page) for page in file["pages"])
        assert sum(times[page] for page in TWINS) == bool(present & {"cafe", "again"})
        for page in ((name, page) for name in present for page in range(1, len(FILES[name]) + 1)):
            assert page in TWINS or times[page] == (page not in self.dismissed)


@pytest.mark.parametrize("examples", [16, pytest.param(300, marks=pytest.mark.slow)])
def test_no_sequence_loses_or_moves_a_correction_or_miscounts_a_purchase(extractor, examples):
    scripted, contents = Scripted(extractor), {name: content_of(slips) for name, slips in FILES.items()}
    for name, content in contents.items():
        scripted.teach(content, FILES[name])
    # Shrinking a failure takes many minutes, and thirty steps can be read as they are.
    limits = {"max_examples": examples, "stateful_step_count": 30, "suppress_health_check": list(HealthCheck)}
    run_state_machine_as_test(
        lambda: Work(scripted, contents),
        settings=settings(deadline=None, derandomize=True, database=None, phases=[Phase.generate], **limits),
    )
