"""The parts of the OpenAPI document that FastAPI cannot see, as the routes read their own bodies."""

from __future__ import annotations

import json
from typing import Any

from ppkie.review.browser_session import PICTURED_PAGES
from ppkie.review.wording import label_of
from ppkie.server import samples
from ppkie.server.settings import KEY_VARIABLE, Settings, spoken_size
from ppkie.structures import Schema
from ppkie.structures.document import KINDS, NOT_BOOKABLE_KINDS, UNCOUNTED_CODES
from ppkie.structures.record import record_schema
from ppkie.structures.warning_codes import WARNING_CODES

_SCHEMAS = "#/components/schemas/"
RECORDS = {"type": "array", "items": {"$ref": f"{_SCHEMAS}Record"}, "examples": [[samples.RECORD.to_dict()]]}
DOCUMENTS = {
    "type": "array",
    "items": {"anyOf": [{"$ref": f"{_SCHEMAS}Document"}, {"$ref": f"{_SCHEMAS}ErrorRecord"}]},
    "examples": [[samples.DOCUMENT.to_dict()]],
}
REVIEW = {"$ref": f"{_SCHEMAS}Review"}
HEALTH = {"$ref": f"{_SCHEMAS}Health"}
_REFUSAL = {"$ref": f"{_SCHEMAS}Refusal"}
_UPLOAD = "An image, a PDF, a mail (.eml, or Outlook's .msg), an mbox, a ZIP or an e-invoice (XML)."
_KEY = f"The key that the server was started with, by --api-key or {KEY_VARIABLE}."


def response(description: str, schema: dict[str, Any]) -> dict[str, Any]:
    return {"description": description, "content": {"application/json": {"schema": schema}}}


def upload_operation(answer: dict[str, Any], settings: Settings) -> dict[str, Any]:
    """A route that takes an upload and gives `answer`."""
    form = _object(
        file=_part("string", _UPLOAD, format="binary"),
        locale=_part("string", "Such as en_GB: date order, decimal mark and currency where a page leaves them open."),
    )
    refusals = {
        **({"401": "The API key (X-API-Key, or a bearer token) is missing or wrong."} if settings.api_key else {}),
        "408": f"The upload stalled, or took over {settings.upload_seconds:g} seconds.",
        "413": f"Too large: over {spoken_size(settings.upload_bytes)}, or too many pixels, pages or boxes.",
        "422": "Unreadable: no file, a kind of file that is not read, a damaged one, or an unknown locale.",
        "503": "Too busy. Retry-After gives the seconds to wait.",
    }
    return {
        "requestBody": {
            "required": True,
            "content": {"multipart/form-data": {"schema": form | {"required": ["file"]}}},
        },
        "responses": {"200": answer} | {status: response(text, _REFUSAL) for status, text in refusals.items()},
        # An empty requirement says that no key is needed, and a client made from this document can still send one.
        "security": [*([] if settings.api_key else [{}]), {"header": []}, {"bearer": []}],
    }


def components(schema: Schema) -> dict[str, Any]:
    """With the fields of the model that this server runs."""
    text = json.dumps(record_schema())
    record = json.loads(text.replace("#/$defs/", _SCHEMAS))
    parts = record.pop("$defs")
    del record["$schema"]
    page = parts["PageRecord"]["properties"]
    page["fields"] = {"$ref": f"{_SCHEMAS}Fields"}
    parts["Warning"]["properties"]["code"] = {"$ref": f"{_SCHEMAS}WarningCode"}
    codes = _part("string", "A later release may add codes.", **{"x-enumDescriptions": WARNING_CODES})
    review = _object(
        records=RECORDS,
        pictures=_part(
            "array",
            f"Each record's page as a JPEG data URL; null where it has none, and after {PICTURED_PAGES} pages.",
            items={"type": ["string", "null"]},
        ),
        csv=_part("string", "A row for each page."),
        items_csv=_part("string", "A row for each item."),
        sha256=_part("string", "The file's hash, by which the web page knows it again."),
    )
    health = _object(
        status=_part("string", "Always ok."),
        version=_part("string", "The version of ppkie."),
        queued=_part("integer", "Requests that are uploading, waiting or being read."),
        queue_size=_part("integer", "The most that may be."),
        max_upload_bytes=_part("integer", "The largest body that is taken."),
        needs_key=_part("boolean", "Whether uploads need an API key."),
    )
    refusal = _object(detail=_part("string", "The reason."))
    return {
        "schemas": {
            **parts,
            "Document": _document(page, schema),
            "Fields": _fields(schema),
            "WarningCode": codes,
            "Record": record,
            "Review": review,
            "Health": health,
            "Refusal": refusal,
        },
        "securitySchemes": {
            "header": {"type": "apiKey", "in": "header", "name": "X-API-Key", "description": _KEY},
            "bearer": {"type": "http", "scheme": "bearer", "description": "The same key, as a bearer token."},
        },
    }


def _document(page: dict[str, Any], schema: Schema) -> dict[str, Any]:
    document = _object(
        source=_part("string", "The upload's name."),
        pages=_part("array", "The numbers of its pages in the file.", items={"type": "integer", "minimum": 1}),
        kind={"enum": list(KINDS), "description": f"These cannot be booked: {', '.join(NOT_BOOKABLE_KINDS)}."},
        status={"enum": ["accepted", "review", "confirmed"], "description": "review asks a person to look."},
        confidence=_part("number", "The chance that all required fields are right.", minimum=0, maximum=1),
        fields=page["fields"],
        taxes=page["items"] | {"description": "A row for each tax rate: rate, net and amount."},
        items=page["items"] | {"description": f"A row for each item: {', '.join(schema.column_names)}."},
        pairs=page["pairs"],
        warnings=page["warnings"],
    )
    document["properties"]["attachment"] = _part("string", "The file's path inside a mail, an mbox or a ZIP.")
    document["properties"] |= {
        "other_amounts": _part("array", "Charges and discounts that are no field.", items={"type": "string"}),
        "fingerprint": _part("string", "The same for documents that read exactly alike."),
        "references": _part("array", "The numbers that it prints, such as an invoice's.", items={"type": "string"}),
        "replaces": _part("string", "The number of the invoice that this corrected e-invoice takes the place of."),
        "web_addresses": _part("array", "The domains that it prints.", items={"type": "string"}),
        "payment": {
            "type": ["object", "null"],
            "description": "The statement's line that paid it: line, date, amount, currency and text. Null from here.",
        },
        "note": _part("string", "What a person wrote about it in a review."),
        "region": {
            "$ref": f"{_SCHEMAS}Region",
            "description": "Its part of its page, where that holds several documents.",
        },
        "joined": _part(
            "array",
            "The further files that a person has joined to it in a review.",
            items=_object(source=_part("string", "The file's name."), pages=document["properties"]["pages"]),
        ),
    }
    sums = f"Leave it out of sums if it has the warning {' or '.join(UNCOUNTED_CODES)}."
    return document | {"description": f"One purchase, or one of your own documents. {sums}"}


def _fields(schema: Schema) -> dict[str, Any]:
    field = {"$ref": f"{_SCHEMAS}Field"}
    named = {
        name: field | {"description": f"{label_of(name)}: {spec.type}{', required' * spec.required}."}
        for name, spec in schema.fields.items()
    }
    meaning = "The fields of this server's model. One that was not found is absent."
    return _part("object", meaning, properties=named, additionalProperties=field)


def _object(**properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "required": list(properties), "properties": properties}


def _part(kind: str, description: str, **more: Any) -> dict[str, Any]:
    return {"type": kind, "description": description, **more}
