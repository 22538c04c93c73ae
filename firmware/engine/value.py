"""The base class of small immutable types: the engine's, and the screens."""

from dataclasses import dataclass, field
from typing import Any, dataclass_transform


def _first_init(self: Any, *args: Any, **kwargs: Any) -> None:
    """Stands in for a LazyValue's `__init__`, and compiles the real one, base classes first."""
    for kind in reversed(type(self).__mro__):
        if vars(kind).get("__init__") is _first_init:
            delattr(kind, "__init__")  # or `dataclass` would keep it
            _compile(kind)
    self.__init__(*args, **kwargs)


def _compile(cls: type) -> None:
    dataclass(frozen=True, eq=False, repr=False)(cls)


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
            cls._declare()

    @classmethod
    def _declare(cls) -> None:
        _compile(cls)

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return self is other or vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__qualname__}({fields})"


class LazyValue(Value):
    """A Value whose class becomes a dataclass only when its first instance is made.

    This is for screens and requests: there are many kinds, and the first frame needs few. Only
    the console's loop makes them, so it needs no lock.
    """

    @classmethod
    def _declare(cls) -> None:
        cls.__init__ = _first_init  # type: ignore[method-assign]
