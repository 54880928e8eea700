"""A prompt's commands, which become dictionaries only when they are read."""

from collections.abc import Iterator, Sequence
from typing import overload

import orjson
from twister_client import wire

from . import _engine


class Options(Sequence[wire.Command]):
    __slots__ = ("_listed",)

    def __init__(self, listed: _engine.Options) -> None:
        self._listed = listed

    def __len__(self) -> int:
        return len(self._listed)

    @overload
    def __getitem__(self, index: int) -> wire.Command: ...
    @overload
    def __getitem__(self, index: slice) -> list[wire.Command]: ...
    def __getitem__(self, index: int | slice) -> wire.Command | list[wire.Command]:
        if isinstance(index, slice):
            return list(self)[index]
        command: wire.Command = orjson.loads(self._listed.one(index))
        return command

    def __iter__(self) -> Iterator[wire.Command]:
        commands: list[wire.Command] = orjson.loads(self._listed.all())
        return iter(commands)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Options | list) and list(self) == list(other)

    def __reduce__(self) -> tuple[object, ...]:
        return list, (list(self),)

    def __repr__(self) -> str:
        return repr(list(self))
