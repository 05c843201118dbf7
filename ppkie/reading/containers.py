"""The files inside a mail, an mbox or a ZIP, however those are nested. What is not read is listed with the reason."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath
from typing import NamedTuple

from ppkie.reading.archives import Archive
from ppkie.reading.formats import CONTAINERS, HEAD, form_of, refusal_of, unpadded
from ppkie.reading.suffixes import READ_SUFFIXES
from ppkie.utils.errors import InputError, TooLargeError, input_error_type
from ppkie.utils.limits import Limit

UNPACKED_BYTES = Limit(500 * 2**20, "bytes unpacked from a mail, an mbox or a ZIP")
MEMBERS = Limit(20_000, "files and mails in a mail, an mbox or a ZIP")
NESTING = Limit(10, "levels of archives and mails inside each other")

_MARKUP_SUFFIXES = (".htm", ".html", ".xhtml", ".svg")  # these start as XML does


class Member(NamedTuple):
    """`name` is a path that no other member has, such as `mail 2/may.zip/bill.pdf`. `error` says why it is unread."""

    name: str
    content: bytes = b""
    error: str | None = None
    error_type: type[InputError] = InputError


class _SpentError(TooLargeError):
    """A limit on the whole file, which ends the walk. Any other error costs only its member."""


def members_of(data: bytes, source: str) -> list[Member]:
    """In the order of the file. There is at least one."""
    walk = _Walk(source)
    walk.add_container(data, "", 0)
    return walk.members


class _Walk:
    """Each method takes a file's path inside the source, which is empty for the source itself."""

    def __init__(self, source: str) -> None:
        self.members: list[Member] = []
        self._source, self._names = source, Counter[str]()
        self._spent = Counter[Limit]()

    def add_container(self, data: bytes, path: str, level: int) -> None:
        NESTING.check(level, self._where(path))
        form = form_of(data[:HEAD])
        if form == "zip":
            self._add_archive(data, path, level)
        elif form == "mbox":
            self._add_mbox(unpadded(data), path, level)
        else:
            self._add_mail(data, path, level)

    def _add_archive(self, data: bytes, path: str, level: int) -> None:
        archive = Archive(data, self._where(path))
        if not archive.files:
            raise InputError(f"{self._where(path)}: the ZIP archive holds no files")
        self._spend(MEMBERS, len(archive.files))
        self._spend(UNPACKED_BYTES, sum(entry.file_size for _, entry in archive.files))
        for name, entry in archive.files:
            with self._member(path, name) as inner:
                self._add_file(archive.read(entry, self._where(inner)), inner, level)

    def _add_mbox(self, data: bytes, path: str, level: int) -> None:
        from ppkie.reading import mail  # Python's own mail package is slow to import

        spans = []
        for span in mail.mail_spans(data):
            self._spend(MEMBERS, 1)
            spans.append(span)
        if len(spans) == 1:  # some programs save a single mail so
            self._add_mail(mail.unquoted(data), path, level)
            return
        for number, (start, end) in enumerate(spans, 1):
            with self._member(path, f"mail {number}") as inner:
                self._add_mail(mail.unquoted(data[start:end]), inner, level)

    def _add_mail(self, data: bytes, path: str, level: int) -> None:
        from ppkie.reading import mail

        seen = set[bytes]()

        def add(data: bytes, where: str, depth: int) -> None:
            subject, attachments = mail.parsed_mail(data, where, depth)
            if not attachments:
                raise InputError(
                    f"{where}: the mail has no PDF, image or e-invoice attached, and its own text is not read"
                    + (f" (subject: {subject[:100]!r})" if subject else "")
                )
            self._spend(MEMBERS, len(attachments))
            for name, content, is_forward in attachments:
                if content and content in seen:
                    continue
                seen.add(content)
                # A forward's files count as the mail's own.
                with self._member(path, name) as inner:
                    if is_forward and form_of(content[:HEAD]) == "mail":
                        self._spend(UNPACKED_BYTES, len(content))
                        add(content, self._where(inner), depth + 1)
                    else:
                        self._add_file(content, inner, level)

        add(data, self._where(path), 0)

    def _add_file(self, content: bytes, path: str, level: int) -> None:
        form, suffix = form_of(head := content[:HEAD]), PurePosixPath(path).suffix.lower()
        if form in CONTAINERS:
            self.add_container(content, path, level + 1)
        elif (form == "other" and suffix not in READ_SUFFIXES) or (form == "xml" and suffix in _MARKUP_SUFFIXES):
            reason = refusal_of(head) or "this kind of file is not read: save it as a PDF or an image"
            raise InputError(f"{self._where(path)}: {reason}")
        else:
            self.members.append(Member(path, content))

    @contextmanager
    def _member(self, folder: str, name: str) -> Iterator[str]:
        """Gives a member its path, and lists it as unread if the block fails."""
        path = self._unused(f"{folder}/{name}" if folder else name)
        try:
            yield path
        except _SpentError:
            raise
        except InputError as error:
            self.members.append(Member(path, error=str(error), error_type=input_error_type(error)))

    def _unused(self, path: str) -> str:
        """Pages are put together by their member's path, so two files called `invoice.pdf` must differ."""
        free, suffix = path, PurePosixPath(path).suffix
        while free in self._names:
            self._names[path] += 1
            free = f"{path.removesuffix(suffix)} ({self._names[path]}){suffix}"
        self._names[free] = 1
        return free

    def _spend(self, limit: Limit, count: int) -> None:
        self._spent[limit] += count
        try:
            limit.check(self._spent[limit], self._source)
        except TooLargeError as error:
            raise _SpentError(str(error)) from None

    def _where(self, path: str) -> str:
        return f"{self._source}: {path}" if path else self._source
