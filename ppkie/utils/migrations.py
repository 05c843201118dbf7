"""The format of checkpoints and exports, and how a model of an earlier one becomes today's as it loads.

1  It declares no schema, which is then guessed from its classes, as for any config that has none.
2  It adds the schema, every default, and an export's description and sample. `Record.calibration` also holds the
   weights that choose values, and `Record.cues` those of the words around a user's fields.
3  `Record.ranker` has all the weights that choose, and `Record.calibration` only those of confidence.
4  Only packed exports, such as the shipped models. `inference.pdiparams` has the one copy of the weights, and
   `inference.onnx` and `weights.npz` point into it. `inference.yml` has its CRC-32.
"""

from __future__ import annotations

from typing import Any

from ppkie.utils.errors import UsageError

FORMAT_VERSION, PACKED_VERSION = 3, 4

_CUES = 0.7  # what a cue's weight counted for, unless `own.cues` said otherwise
_GROUPS = {"merchant_name": "field.merchant_name", "date": "field.date", "join": "join"}
_IN_AMOUNTS = ("subtotal", "tax", "tip", "total", "sum")
_FEATURES = {"belief": "probability", "zero": "nothing"}
_WORDS = {"any": "any=", "zero": "value=0"}
_OF_CONFIDENCE = {
    "belief": "probability",
    "sure.date_repeats": "is_date.repeats",
    "sure.odd_year": "is_date.odd_year",
    "sure.order": "is_date.order",
    "sure.tax_unproven": "is_tax.unproven",
    "sure.total_repeats": "is_total.repeats",
}


def check_version(version: object, where: object) -> None:
    if version not in range(1, PACKED_VERSION + 1):
        known = f"this ppkie reads 1 to {PACKED_VERSION}"
        raise UsageError(f"{where} has format version {version}, and {known}: upgrade ppkie")


def migrated(config: dict[str, Any]) -> dict[str, Any]:
    """A config, or one of its bases, in today's names. A config states no version, so its names tell."""
    record = config.get("Record")
    if not isinstance(record, dict) or not _is_table(old := record.get("calibration") or {}):
        return config
    groups, cues = record.get("ranker") or {}, record.get("cues") or {}
    if not all(isinstance(each, dict) and all(map(_is_table, each.values())) for each in (groups, cues)):
        raise UsageError("Record.ranker and Record.cues must give each of their groups a number for each feature")
    ranker, calibration = {group: dict(own) for group, own in groups.items()}, {}
    for name, own in cues.items():
        ranker[f"field.{name}"] = {_WORDS.get(word, word): round(_CUES * each, 6) for word, each in own.items() if each}
    learned = [own for own in ranker.values() if any(":" in feature or "=" in feature for feature in own)]
    for name, weight in old.items():
        group, _, feature = name.partition(".")
        feature = _FEATURES.get(feature, feature)
        if feature and group in _IN_AMOUNTS:
            ranker.setdefault("amounts", {})[f"{group}.{feature}"] = weight
        elif feature and group in _GROUPS:
            ranker.setdefault(_GROUPS[group], {})[feature] = weight
        elif feature and group == "own" and learned:
            _reweigh(learned, feature, weight, ranker)
        else:
            calibration[
                _OF_CONFIDENCE.get(name, name.replace("sure.", "is_merchant_name.") if group == "sure" else name)
            ] = weight
    if "belief" in old and old.get("chance") and not learned:
        # Only the fields that had a weight of their own for their chance had a chance.
        fields = [name for name in old if name.startswith("is_") and "." not in name]
        calibration = {f"{name}.chance": -old["chance"] for name in fields} | calibration
    rest = {key: value for key, value in record.items() if key not in ("cues", "ranker")}
    changed = {
        key: value for key, value in (("ranker", ranker), ("calibration", calibration)) if value or (rest.get(key))
    }
    return {**config, "Record": rest | changed}


def _reweigh(learned: list[dict[str, float]], feature: str, weight: float, ranker: dict[str, Any]) -> None:
    """One weight served all of a user's fields."""
    if feature == "holds":
        ranker["check"] = {"holds": weight}
        return
    for own in learned:
        if feature == "cues":
            own |= {word: each * weight / _CUES for word, each in own.items() if ":" in word or "=" in word}
        else:
            own[feature] = weight


def _is_table(weights: object) -> bool:
    return isinstance(weights, dict) and all(
        isinstance(name, str) and isinstance(each, int | float | None) for name, each in weights.items()
    )
