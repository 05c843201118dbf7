"""Names in a config become components here, with their options checked against the constructor."""

from __future__ import annotations

import collections.abc
import inspect
import types
import typing
from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar

from ppkie.utils.errors import UsageError, did_you_mean

Factory = TypeVar("Factory", bound=Callable[..., Any])


class MissingKeyError(UsageError):
    """Neither the config nor the context gives an argument."""


class Registry:
    """The components of one kind.

    @HEADS.register
    class MyHead(nn.Layer): ...

    head = HEADS.build({"name": "MyHead", "width": 64}, {"classes": classes})
    """

    def __init__(self, kind: str) -> None:
        self.kind = kind
        self._factories: dict[str, Callable[..., Any]] = {}

    def register(self, factory: Factory, name: str | None = None) -> Factory:
        self._factories[name or factory.__name__] = factory
        return factory

    def get(self, name: object) -> Callable[..., Any]:
        if not isinstance(name, str) or name not in self._factories:
            raise UsageError(f"unknown {self.kind} '{name}': {did_you_mean(name, self._factories)}")
        return self._factories[name]

    def build(self, spec: Mapping[str, Any], context: Mapping[str, Any] | None = None) -> Any:
        """Build `spec["name"]` from the rest of `spec`. `context` fills the arguments that it leaves out."""
        factory = self._factory_of(spec)
        return construct(factory, {key: value for key, value in spec.items() if key != "name"}, spec["name"], context)

    def with_defaults(self, spec: Mapping[str, Any], supplied: Collection[str]) -> dict[str, Any]:
        """`spec` with each default that a config could state, but for the arguments that a context will supply."""
        defaults = {
            key: list(each.default) if isinstance(each.default, tuple) else each.default
            for key, each in inspect.signature(self._factory_of(spec), eval_str=True).parameters.items()
            if key not in supplied and _is_plain(each.default) and _conforms(each.default, each.annotation)
        }
        return {"name": spec["name"], **defaults, **spec}

    def _factory_of(self, spec: Mapping[str, Any]) -> Callable[..., Any]:
        if not isinstance(spec, Mapping) or "name" not in spec:
            raise UsageError(f"a {self.kind} needs a 'name', and the config has {spec!r}")
        return self.get(spec["name"])


def construct(
    factory: Callable[..., Any], options: Mapping[str, Any], where: str, context: Mapping[str, Any] | None = None
) -> Any:
    """Call `factory(**options)`, turning a wrong key or type into a message about the config."""
    parameters = inspect.signature(factory, eval_str=True).parameters
    for key, value in options.items():
        if key not in parameters:
            raise UsageError(f"unknown key '{key}' in {where}: {did_you_mean(key, parameters)}")
        if not _conforms(value, parameters[key].annotation):
            wanted = inspect.formatannotation(parameters[key].annotation).replace("collections.abc.", "")
            raise UsageError(f"{where}.{key} must be {wanted}, not {value!r}")
    arguments = {**{key: value for key, value in (context or {}).items() if key in parameters}, **options}
    for key, parameter in parameters.items():
        if key not in arguments and parameter.default is parameter.empty and parameter.kind < parameter.VAR_POSITIONAL:
            raise MissingKeyError(f"{where} needs '{key}'")
    return factory(**arguments)


def _is_plain(value: object) -> bool:
    if type(value) in (list, tuple):
        return all(map(_is_plain, typing.cast(list, value)))
    return value is None or type(value) in (bool, int, float, str)


def _conforms(value: object, hint: Any) -> bool:
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin in (types.UnionType, typing.Union):
        return any(_conforms(value, argument) for argument in arguments)
    if origin is typing.Literal:
        return value in arguments
    if origin in (list, collections.abc.Sequence):
        return isinstance(value, list | tuple) and all(_conforms(item, arguments[0]) for item in value)
    if origin in (dict, collections.abc.Mapping):
        return isinstance(value, Mapping) and all(_conforms(item, arguments[1]) for item in value.values())
    if hint in (int, float):
        return isinstance(value, int | hint) and not isinstance(value, bool)
    return isinstance(value, hint) if hint in (str, bool, type(None)) else True
