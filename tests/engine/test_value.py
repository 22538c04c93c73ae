from dataclasses import FrozenInstanceError, replace

import pytest

from firmware.engine.value import LazyValue


def test_a_lazy_value_becomes_a_frozen_dataclass_with_its_first_instance():
    class Base(LazyValue):
        first: int

    class Child(Base):
        second: int = 2

    class Grandchild(Child):
        pass

    assert "__dataclass_fields__" not in vars(Child)
    made = Grandchild(1)
    assert vars(replace(made, second=3)) == {"first": 1, "second": 3}
    assert made == Grandchild(first=1, second=2) != Child(1)
    assert vars(Base(5)) == {"first": 5}
    with pytest.raises(FrozenInstanceError):
        made.first = 0
