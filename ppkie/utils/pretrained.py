"""Files of a pretrained model in Hugging Face's layout, from a folder or by its name on the hub."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from ppkie.utils import json_text
from ppkie.utils.errors import InputError, UsageError, require
from ppkie.utils.files import read_text
from ppkie.utils.word_pieces import WordPieces

_ENCODER_TYPES = ("bert", "layoutlm", "xlm-roberta")
_ACTIVATIONS = ("gelu", "gelu_new", "gelu_pytorch_tanh", "relu")
_SPECIAL_TOKENS = {"pad": "[PAD]", "unk": "[UNK]", "cls": "[CLS]", "sep": "[SEP]", "mask": "[MASK]"}


def find_file(name_or_folder: str | Path, filename: str) -> Path | None:
    """One of a model's files, downloaded if need be; None if the model has no such file."""
    folder = Path(name_or_folder).expanduser()
    if folder.is_dir():
        return folder / filename if (folder / filename).is_file() else None
    hub, errors = require("huggingface_hub", "cpu"), require("huggingface_hub.errors", "cpu")
    name = str(name_or_folder)
    try:
        # A cached model needs no network, and stays the same between training and prediction.
        cached = hub.try_to_load_from_cache(name, filename)
        if cached is not None:
            return Path(cached) if isinstance(cached, str) else None
        return Path(hub.hf_hub_download(name, filename))
    except (errors.HFValidationError, errors.RepositoryNotFoundError) as error:
        raise UsageError(f"'{name}' is neither a folder nor a model that the Hugging Face hub gives out") from error
    except errors.LocalEntryNotFoundError as error:
        raise _cannot_download(name, filename, "the hub cannot be reached, or refuses") from error
    except errors.EntryNotFoundError:
        return None
    except Exception as error:  # the hub's HTTP library, and so its errors, differ between versions
        raise _cannot_download(name, filename, str(error).strip().partition("\n")[0]) from error


def _cannot_download(name: str, filename: str, reason: str) -> UsageError:
    return UsageError(
        f"cannot download {filename} of '{name}' ({reason}): check the name and the network, "
        "or give a folder that holds the model's files"
    )


def required_file(name_or_folder: str | Path, filename: str) -> Path:
    path = find_file(name_or_folder, filename)
    if path is None:
        raise UsageError(f"'{name_or_folder}' has no {filename}")
    return path


def read_json(path: Path) -> dict[str, Any]:
    try:
        data = json_text.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: not JSON ({error})") from error
    if not isinstance(data, dict):
        raise InputError(f"{path}: not a JSON object")
    return data


def encoder_settings(name_or_folder: str | Path) -> dict[str, Any]:
    """A text encoder's config.json. One that ppkie cannot run is refused here, before its weights are fetched."""
    settings = read_json(required_file(name_or_folder, "config.json"))
    if settings.get("model_type") not in _ENCODER_TYPES:
        raise UsageError(
            f"'{name_or_folder}' is not a BERT, a LayoutLM or an XLM-RoBERTa: its model_type is "
            f"{settings.get('model_type')!r}, and ppkie runs {', '.join(_ENCODER_TYPES)}"
        )
    if settings.get("position_embedding_type", "absolute") != "absolute" or settings.get("is_decoder"):
        raise UsageError(f"'{name_or_folder}' is a decoder or has relative positions, which ppkie does not run")
    if settings.get("hidden_act", "gelu") not in _ACTIVATIONS:
        raise UsageError(f"'{name_or_folder}': hidden_act {settings['hidden_act']!r} is not one of {_ACTIVATIONS}")
    if not isinstance(settings.get("hidden_size"), int):
        raise UsageError(f"'{name_or_folder}' is not a BERT: its config.json has no hidden_size")
    return settings


def first_position(settings: Mapping[str, Any]) -> int:
    """The row of the position table that a text's first piece takes. RoBERTa counts on from its padding's id."""
    return int(settings.get("pad_token_id", 1)) + 1 if settings["model_type"] == "xlm-roberta" else 0


def load_tokenizer(name_or_folder: str | Path) -> Callable[[str], list[int]]:
    """A model's function from a text to its pieces' ids, with the marks of start and end. It never pads or cuts."""
    path = find_file(name_or_folder, "tokenizer.json")
    if path is None:
        return _from_vocabulary(name_or_folder)
    description = read_json(path)
    try:
        return _as_berts(description) or _from_tokenizers(description)
    except UsageError:
        raise
    except Exception as error:  # tokenizers raises the base class
        raise InputError(f"{name_or_folder}: the tokenizer cannot be loaded ({error})") from error


def _as_berts(description: Mapping[str, Any]) -> WordPieces | None:
    """None unless a tokenizer.json describes a plain BERT's."""
    model, normaliser, splitter, marks = (
        description.get(part) or {} for part in ("model", "normalizer", "pre_tokenizer", "post_processor")
    )
    added = description.get("added_tokens") or []
    template = [next(iter(piece.values()))["id"] for piece in marks.get("single", ())]
    if marks.get("type") == "BertProcessing":
        template = [marks["cls"][0], "A", marks["sep"][0]]
    if (
        (normaliser.get("type"), splitter.get("type")) != ("BertNormalizer", "BertPreTokenizer")
        or (normaliser["clean_text"], model.get("continuing_subword_prefix")) != (True, "##")
        or "max_input_chars_per_word" not in model
        or template[1:-1] != ["A"]
        or any(token["normalized"] or token["single_word"] for token in added)
    ):
        return None
    special = {token["content"]: token["id"] for token in added}
    return WordPieces(
        model["vocab"] | special,
        special,
        start=template[0],
        end=template[-1],
        unknown=model["unk_token"],
        lower_case=normaliser["lowercase"],
        strip_accents=normaliser.get("strip_accents"),
        split_chinese=normaliser["handle_chinese_chars"],
        longest_word=model["max_input_chars_per_word"],
    )


def _from_tokenizers(description: dict[str, Any]) -> Callable[[str], list[int]]:
    # Some models ship with a fixed length, which would cut long texts without a word.
    unbounded = json.dumps(description | {"padding": None, "truncation": None})
    tokenizer = require("tokenizers", "tokenizers").Tokenizer.from_str(unbounded)
    encoder = tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer  # since tokenizers 1.0
    return lambda text: list(encoder.encode(text).ids)


def _from_vocabulary(name_or_folder: str | Path) -> WordPieces:
    path = find_file(name_or_folder, "vocab.txt")
    if path is None:
        raise UsageError(f"'{name_or_folder}' has neither tokenizer.json nor vocab.txt")
    # Not `splitlines`: the Chinese vocabulary has U+2028 as a token.
    vocabulary = {token: index for index, token in enumerate(read_text(path).removesuffix("\n").split("\n"))}
    settings_path = find_file(name_or_folder, "tokenizer_config.json")
    settings = read_json(settings_path) if settings_path else {}
    special = {}
    for role, usual in _SPECIAL_TOKENS.items():
        token = settings.get(f"{role}_token") or usual
        special[role] = token["content"] if isinstance(token, dict) else token
        if role in ("unk", "cls", "sep") and special[role] not in vocabulary:
            raise InputError(f"{path}: the vocabulary has no {special[role]}")
    return WordPieces(
        vocabulary,
        [token for token in special.values() if token in vocabulary],
        start=special["cls"],
        end=special["sep"],
        unknown=special["unk"],
        lower_case=settings.get("do_lower_case", True),
        strip_accents=settings.get("strip_accents"),
        split_chinese=settings.get("tokenize_chinese_chars", True),
    )
