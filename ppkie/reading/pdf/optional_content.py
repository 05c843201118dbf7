"""Which annotations are in layers that are switched off. PDFium heeds layers only for a page's own content."""

from __future__ import annotations

from typing import IO, Any

import pypdf
import pypdfium2


def annotations_switched_off(file: IO[bytes], index: int) -> set[int]:
    """Their places in the page's list."""
    try:
        reader: Any = pypdf.PdfReader(file)
        settings = _entry(_entry(reader.root_object, "/OCProperties"), "/D")
        layers = [_entry(annotation, "/OC") for annotation in _listed(reader.pages[index], "/Annots")]
        return {at for at, layer in enumerate(layers) if settings is not None and layer and not _is_on(layer, settings)}
    except Exception as error:  # pypdf passes on whatever a malformed file causes
        raise pypdfium2.PdfiumError("the layers are damaged") from error


def _entry(dictionary: Any, key: str) -> Any:
    return dictionary[key] if isinstance(dictionary, dict) and key in dictionary else None  # `get` follows no reference


def _listed(dictionary: Any, key: str) -> list[Any]:
    value = _entry(dictionary, key)
    return [each.get_object() for each in value] if isinstance(value, list) else [value] if value else []


def _is_on(layer: Any, settings: Any) -> bool:
    """Of a layer, or of a rule over several."""
    if isinstance(layer, list):
        operator, *operands = (each.get_object() for each in layer)
        states = [_is_on(operand, settings) for operand in operands]
        return all(states) if operator == "/And" else any(states) if operator == "/Or" else not any(states)
    if _entry(layer, "/Type") == "/OCMD":
        if expression := _entry(layer, "/VE"):
            return _is_on(expression, settings)
        states = [_is_on(member, settings) for member in _listed(layer, "/OCGs")]
        policies = {"/AllOn": all(states), "/AnyOff": not all(states), "/AllOff": not any(states)}
        return not states or policies.get(_entry(layer, "/P"), any(states))
    if on_screen := _entry(_entry(_entry(layer, "/Usage"), "/View"), "/ViewState"):
        return bool(on_screen != "/OFF")
    is_on, is_off = (any(each is layer for each in _listed(settings, key)) for key in ("/ON", "/OFF"))
    return not is_off and (is_on or _entry(settings, "/BaseState") != "/OFF")
