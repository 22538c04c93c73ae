import pytest

from enclosure import assembly, meshes
from enclosure.pictures.scenes import scenes as all_scenes


@pytest.fixture(scope="session")
def parts():
    return assembly.printed()


@pytest.fixture(scope="session")
def plain(parts):
    return assembly.plain_device(parts)


@pytest.fixture(scope="session", params=["plain", "battery"])
def device(request, parts, plain):
    return plain if request.param == "plain" else assembly.battery_device(parts)


@pytest.fixture(scope="session")
def prints(parts):
    return {name: meshes.mesh(assembly.as_printed(name, part)) for name, part in parts.items()}


@pytest.fixture(scope="session")
def scenes(parts):
    return all_scenes(parts)
