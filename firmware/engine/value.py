"""The base class of small immutable types: the engine's, and the screens."""

from dataclasses import dataclass, field, fields
from typing import Any, dataclass_transform


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Value:
    """Each subclass is a frozen dataclass, equal to another of the same class with equal fields.

    `@dataclass` compiles `__eq__`, `__hash__` and `__repr__` anew for every class, which slows
    start-up; here they are shared. They read `vars`, so a subclass cannot use `cached_property`.
    """

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if cls.__annotations__ or Value in cls.__bases__:  # otherwise it inherits all it needs
            cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` would slowly generate one
            dataclass(frozen=True, eq=False, repr=False)(cls)

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A pickle from an earlier release lacks the newer fields, which take their defaults."""
        vars(self).update(state)
        for each in fields(self):  # type: ignore[arg-type]
            vars(self).setdefault(each.name, each.default)

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return self is other or vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        shown = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__qualname__}({shown})"
