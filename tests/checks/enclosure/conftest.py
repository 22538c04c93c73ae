from functools import cache, partial

import pytest

from enclosure import assembly, meshes
from enclosure.cases import CASES
from enclosure.pictures.scenes import scenes as all_scenes

printed = cache(assembly.printed)


@pytest.fixture(scope="session", params=CASES, ids=lambda case: case.name)
def case(request):
    return request.param


@pytest.fixture(scope="session")
def parts(case):
    return printed(case)


@pytest.fixture(scope="session")
def plain(case, parts):
    return assembly.plain_device(case, parts)


@pytest.fixture(scope="session")
def battery(case, parts):
    return assembly.battery_device(case, parts)


@pytest.fixture(params=["deck", "board"])
def fitted(request, case):
    """Leaves a device its wired deck, or gives it the circuit board."""
    return dict if request.param == "deck" else partial(assembly.with_board, case)


@pytest.fixture(params=["plain", "battery"])
def device(request, fitted, plain, battery):
    return fitted(plain if request.param == "plain" else battery)


@pytest.fixture(scope="session")
def prints(parts):
    return {name: meshes.mesh(assembly.as_printed(name, part)) for name, part in parts.items()}


@pytest.fixture(scope="session")
def scenes():
    return all_scenes({case: printed(case) for case in CASES})
