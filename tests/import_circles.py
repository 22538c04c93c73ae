"""For `make lint`: fail if modules import each other in a circle, even inside a function."""

import sys
from graphlib import CycleError, TopologicalSorter

import grimp


def find_circle(*packages):
    graph = grimp.build_graph(*packages, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        return error.args[1][::-1]
    return None


if __name__ == "__main__":
    if circle := find_circle("firmware", "hal"):
        sys.exit("An import circle: " + " -> ".join(circle))
    print("No import circle.")
