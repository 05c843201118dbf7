"""The mails of an mbox, and the files that one mail carries."""

from __future__ import annotations

import email
import email.policy
import io
import itertools
import re
from collections.abc import Iterator
from email.message import EmailMessage, Message
from pathlib import PureWindowsPath
from typing import NamedTuple

from ppkie.reading.formats import HEAD, is_mail, unpadded
from ppkie.reading.images import opened_image
from ppkie.utils.errors import InputError, TooLargeError
from ppkie.utils.limits import Limit

MAIL_BYTES = Limit(100 * 2**20, "bytes in a mail")
MAIL_DEPTH = Limit(50, "levels of parts and forwarded mails in a mail")

_FROM_LINE = re.compile(rb"(?m)^From .*\n?")
_ENVELOPE_DATE = re.compile(rb"\w{3} \w{3} +\d\d? \d\d?:\d\d")
_QUOTED_FROM = re.compile(rb"(?m)^>(>*From )")
_BLANK_LINE = re.compile(rb"\n\r?\n")
_FORWARD = "application/x-forwarded-mail"
# Signatures, contact cards, invitations, delivery reports and a Mac's notes on a file.
_SUNDRY_TYPES = re.compile(
    r".*/(x-)?(pkcs7-signature|pgp-signature|pgp-keys|vcard|directory|v?calendar|ics|applefile"
    r"|delivery-status|disposition-notification|rfc822-headers)"
)
# Exchange makes an `ATT00001.htm` of the text that follows an attachment, and Outlook keeps its logos in the rest.
_SUNDRY_NAMES = re.compile(
    r"(?i).*\.(p7s|sig|vcf|ics|vcs)|signature\.asc|ATT\d+\.(txt|html?)|image\d+\.[ew]mz|oledata\.mso"
)
# A picture in the text of a mail is a logo, an icon or a banner unless its sides reach these.
_PASTED_SIDES = (300, 640)
_BANNER = 2.5  # times as wide as high
_ICON_SIDE = 200  # an attached picture whose longer side is under this has no room for a receipt


class Attachment(NamedTuple):
    name: str
    content: bytes
    is_forward: bool


class Mail(NamedTuple):
    subject: str
    attachments: list[Attachment]


class _Part(EmailMessage):
    """Keeps a forwarded mail as bytes. The library would parse it without undoing base64 or quoted-printable."""

    def get_content_type(self) -> str:
        kind = super().get_content_type()
        return _FORWARD if kind in ("message/rfc822", "message/global") else kind


def mail_spans(mbox: bytes) -> Iterator[tuple[int, int]]:
    """Where each mail starts and ends. `mailbox` takes only paths, and splits at any sentence that starts "From "."""
    starts = (line.start() for line in _FROM_LINE.finditer(mbox, 1) if _is_envelope(line))
    return itertools.pairwise(itertools.chain([0], starts, [len(mbox)]))


def unquoted(mail: bytes) -> bytes:
    """A mail as it was before an mbox put `>` before its lines that start "From "."""
    return _QUOTED_FROM.sub(rb"\1", mail)


def parsed_mail(data: bytes, where: str, depth: int) -> Mail:
    """Its attachments and forwards, but for its own text and what can be no document. `depth` levels lie above it."""
    MAIL_BYTES.check(len(data), where)
    try:
        message = email.message_from_bytes(unpadded(data), _Part, policy=email.policy.default)
        return Mail(" ".join(message.get("Subject", "").split()), list(_attachments(message, where, depth)))
    except RecursionError as error:
        raise TooLargeError(f"{where}: past the limit of {MAIL_DEPTH.most} {MAIL_DEPTH.unit}") from error
    except (ValueError, LookupError, AttributeError, TypeError) as error:  # what the library makes of some headers
        raise InputError(f"{where}: the mail is damaged") from error


def _is_envelope(line: re.Match[bytes]) -> bool:
    if _ENVELOPE_DATE.search(line[0]):
        return True
    headers = _BLANK_LINE.split(line.string[line.end() : line.end() + HEAD], maxsplit=1)[0]
    return not headers.startswith(b"From ") and is_mail(headers)


def _attachments(part: Message, where: str, depth: int) -> Iterator[Attachment]:
    MAIL_DEPTH.check(depth, where)
    kind, file_name = part.get_content_type(), PureWindowsPath(part.get_filename() or "").name
    if _SUNDRY_TYPES.fullmatch(kind) or _SUNDRY_NAMES.fullmatch(file_name):
        return
    if part.is_multipart():
        for inner in part.get_payload():
            assert isinstance(inner, Message)
            yield from _attachments(inner, where, depth + 1)
        return
    if encoding := part["Content-Transfer-Encoding"]:  # with a space after it, the library decodes nothing
        part.replace_header("Content-Transfer-Encoding", encoding.strip())
    content = part.get_payload(decode=True)
    assert isinstance(content, bytes)
    is_inline = part.get_content_disposition() != "attachment"
    is_own_text = is_inline and not file_name and kind.startswith("text/") and kind not in ("text/xml", "text/csv")
    if kind == _FORWARD or file_name.lower().endswith(".eml"):
        yield Attachment(file_name or "forwarded mail", content, is_forward=True)
    elif content.startswith(b"%PDF-") or not (
        is_own_text or _is_decoration(content, kind, is_pasted=is_inline and "Content-ID" in part)
    ):
        yield Attachment(file_name or f"attachment.{part.get_content_subtype()}", content, is_forward=False)


def _is_decoration(content: bytes, kind: str, *, is_pasted: bool) -> bool:
    try:
        with opened_image(io.BytesIO(content), "") as image:
            width, height = image.size
    except InputError:
        return is_pasted and kind == "image/svg+xml"  # any other is no picture, or one whose page tells of the damage
    if not is_pasted:
        return max(width, height) < _ICON_SIDE or (height < _ICON_SIDE and width > _BANNER * height)
    is_small = min(width, height) < _PASTED_SIDES[0] and height < _PASTED_SIDES[1]
    return is_small or max(width, height) < _PASTED_SIDES[1] or width > _BANNER * height
