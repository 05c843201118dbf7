#!/usr/bin/env python3
"""A post-consume script for paperless-ngx: ppkie reads the new document, and the REST API stores its values.

It needs only Python's standard library and the command `ppkie`. README.md, beside it, has the settings.
"""

from __future__ import annotations

import json
import os
import shlex
import subprocess
import sys
import urllib.error
import urllib.parse
import urllib.request
from decimal import Decimal
from typing import Any

REVIEW_TAG = "ppkie review"
# Each field of ppkie's, with the name and the type of its custom field.
CUSTOM_FIELDS = {
    "total": ("Total", "monetary"),
    "tax": ("Tax", "monetary"),
    "invoice_number": ("Invoice number", "string"),
    "category": ("Category", "string"),
}
_SURE = 0.9  # the least confidence of a text, which a document's status does not vouch for
_LONGEST_TEXT = 128  # of a name or a text in paperless-ngx
_READING_SECONDS, _REQUEST_SECONDS = 600, 30


class RecipeError(Exception):
    """Its message is all that paperless-ngx's log needs."""


class Paperless:
    """The REST API, in its version 9."""

    def __init__(self, url: str, token: str) -> None:
        if not url.startswith(("http://", "https://")):
            raise RecipeError(f"PPKIE_PAPERLESS_URL must start with http:// or https://, and is '{url}'")
        self._url, self._token = url.rstrip("/"), token

    def request(self, method: str, path: str, body: object = None) -> Any:
        headers = {"Accept": "application/json; version=9", "Content-Type": "application/json"}
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(f"{self._url}/api/{path}", data, headers, method=method)
        request.add_unredirected_header("Authorization", f"Token {self._token}")  # for this server alone
        try:
            with urllib.request.urlopen(request, timeout=_REQUEST_SECONDS) as response:
                return json.load(response)
        except urllib.error.HTTPError as error:
            raise RecipeError(f"{method} {request.full_url} gave {error.code}: {error.read(300)!r}") from error
        except (OSError, ValueError) as error:
            raise RecipeError(f"{method} {request.full_url} failed: {error}") from error

    def named(self, kind: str, name: str, **settings: object) -> dict[str, Any]:
        """The correspondent, tag or custom field of this name. It is made if there is none."""
        name = name[:_LONGEST_TEXT].strip()
        search = f"{kind}/?{urllib.parse.urlencode({'name__iexact': name})}"
        if found := self.request("GET", search)["results"]:
            return found[0]
        try:
            return self.request("POST", f"{kind}/", {"name": name, **settings})
        except RecipeError:
            if found := self.request("GET", search)["results"]:  # another worker has just made it
                return found[0]
            raise


def read(path: str) -> list[dict[str, Any]]:
    """A file's documents, and its errors."""
    command = [*shlex.split(os.environ.get("PPKIE_COMMAND", "ppkie")), "extract", "--by", "document"]
    command += [*shlex.split(os.environ.get("PPKIE_OPTIONS", "")), "--", path]
    try:
        done = subprocess.run(command, stdout=subprocess.PIPE, timeout=_READING_SECONDS, check=False)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise RecipeError(f"ppkie did not run, so check PPKIE_COMMAND: {error}") from error
    if done.returncode not in (0, 1) or not done.stdout:
        raise RecipeError(f"ppkie ended with the status {done.returncode}, for the reason above")
    return [json.loads(line) for line in done.stdout.splitlines()]


def changes(api: Paperless, stored: dict[str, Any], documents: list[dict[str, Any]]) -> dict[str, Any]:
    """paperless-ngx cannot show a doubt, so values are stored only from a file that is one accepted document."""
    # No owner, so that every user sees it; and no matching, so that paperless-ngx gives it to no other document.
    plain = {"owner": None, "matching_algorithm": 0}
    if all(any(warning["code"] == "not_a_receipt" for warning in each.get("warnings", ())) for each in documents):
        return {}
    if [each.get("status") for each in documents] != ["accepted"]:
        return {"tags": sorted({*stored["tags"], api.named("tags", REVIEW_TAG, **plain)["id"]})}
    fields = {name: each for name, each in documents[0]["fields"].items() if each["value"] is not None}
    changed = {"created": fields["date"]["value"]} if "date" in fields else {}
    if "merchant_name" in fields and stored["correspondent"] is None:
        changed["correspondent"] = api.named("correspondents", fields["merchant_name"]["value"], **plain)["id"]
    # The list that is sent replaces the stored one, so it repeats what is there.
    values = {each["field"]: each["value"] for each in stored["custom_fields"]}
    for name, (label, kind) in CUSTOM_FIELDS.items():
        if name in fields and (value := custom_value(fields, name, kind)):
            custom = api.named("custom_fields", label, data_type=kind)
            if custom["data_type"] == kind and values.get(custom["id"]) in (None, ""):
                values[custom["id"]] = value
    return changed | {"custom_fields": [{"field": field, "value": value} for field, value in values.items()]}


def custom_value(fields: dict[str, Any], name: str, kind: str) -> str | None:
    """Money is written as EUR12.50. An amount with a third decimal is left out, since it would be rounded."""
    if kind != "monetary":
        return fields[name]["value"][:_LONGEST_TEXT] if fields[name]["confidence"] >= _SURE else None
    amount = Decimal(fields[name]["value"])
    return f"{fields['currency']['value']}{amount:.2f}" if "currency" in fields and amount == round(amount, 2) else None


def setting(name: str) -> str:
    if not (value := os.environ.get(name, "").strip()):
        raise RecipeError(f"the environment has no {name}")
    return value


def main() -> int:
    try:
        api = Paperless(
            os.environ.get("PPKIE_PAPERLESS_URL", "http://localhost:8000"), setting("PPKIE_PAPERLESS_TOKEN")
        )
        place = f"documents/{urllib.parse.quote(setting('DOCUMENT_ID'), safe='')}/"
        documents = read(setting("DOCUMENT_SOURCE_PATH"))
        if changed := changes(api, api.request("GET", place), documents):
            api.request("PATCH", place, changed)
    except RecipeError as error:
        print(f"ppkie for paperless-ngx: {error}", file=sys.stderr)
        return 1
    print(f"ppkie has set: {', '.join(changed) or 'nothing, since this is no purchase'}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
