"""The files in a ZIP archive. None is written to disk."""

from __future__ import annotations

import io
import lzma
import shutil
import struct
import zipfile
import zlib
from contextlib import suppress
from pathlib import PurePosixPath

from ppkie.structures.classes import natural_key
from ppkie.utils.errors import InputError

# A ZIP with one of these is itself a document, whose pictures and XML are its parts.
_DOCUMENT_PARTS = frozenset(
    {"[Content_Types].xml", "word/document.xml", "xl/workbook.xml", "mimetype", "META-INF/manifest.xml"}
    | {"Index/Document.iwa", "OFD.xml", "pass.json"}
)
_SYSTEM_NAMES = frozenset({"__macosx", "thumbs.db", "desktop.ini"})
_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, struct.error, OSError, EOFError, ValueError, OverflowError)
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_SPLIT_MARK_BYTES = 4


class Archive:
    """`files` has each file's path and entry, in natural order, but for hidden ones and a system's own."""

    def __init__(self, data: bytes, where: str) -> None:
        damaged = InputError(f"{where}: the ZIP archive is damaged or cut off")
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except (*_DAMAGE, NotImplementedError) as error:
            raise damaged from error
        entries = self._zip.infolist()
        # Where the end is cut off, the list that is found may be that of a ZIP inside this one.
        if min((entry.header_offset for entry in entries), default=0) > _SPLIT_MARK_BYTES:
            raise damaged
        if not _DOCUMENT_PARTS.isdisjoint(self._zip.namelist()):
            raise InputError(f"{where}: office documents are not read: save it as a PDF")
        paths = ((_path_of(entry), entry) for entry in entries if not entry.filename.endswith(("/", "\\")))
        visible = ((str(path), entry) for path, entry in paths if not any(map(_is_hidden, path.parts)))
        self.files = sorted(visible, key=lambda file: natural_key(file[0]))

    def read(self, entry: zipfile.ZipInfo, where: str) -> bytes:
        """No more than the size that the entry states."""
        if entry.flag_bits & _ENCRYPTED:
            raise InputError(f"{where}: it needs a password: unpack the archive first")
        # `zipfile` unpacks at once all the bzip2 or LZMA that it reads, and a kilobyte of bzip2 can hold a gigabyte.
        step = {zipfile.ZIP_BZIP2: 64, zipfile.ZIP_LZMA: 4096}.get(entry.compress_type, 2**20)
        try:
            with self._zip.open(entry) as packed:
                packed.MIN_READ_SIZE = step  # type: ignore[attr-defined]
                shutil.copyfileobj(packed, content := io.BytesIO(), step)
        except NotImplementedError as error:
            raise InputError(f"{where}: its kind of compression is not read: unpack the archive first") from error
        except _DAMAGE as error:
            raise InputError(f"{where}: this part of the ZIP archive is damaged") from error
        return content.getvalue()


def _path_of(entry: zipfile.ZipInfo) -> PurePosixPath:
    name = entry.filename
    if not entry.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):  # a Mac writes UTF-8 without saying so
            name = name.encode("cp437").decode()
    return PurePosixPath(name.replace("\\", "/").lstrip("/"))


def _is_hidden(name: str) -> bool:
    return (name.startswith(".") and name != "..") or name.lower() in _SYSTEM_NAMES
