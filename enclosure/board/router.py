"""A maze router for two layers and through-hole pads. It knows nothing of KiCad."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import groupby, pairwise, product
from math import dist, hypot
from typing import NamedTuple

from enclosure.sizes import PIN_PITCH, XY

TRACK, VIA, VIA_DRILL, CLEARANCE = 0.3, 0.7, 0.3, 0.2
GRID = PIN_PITCH / 4  # so that a track passes midway between two pins
REACH = TRACK / 2 + CLEARANCE + 0.06  # from a pad to a cell; a diagonal cuts the corner a little
FRONT, BACK = 0, 1
HEADINGS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
# Costs, in cells. The back is dearer, so that its ground plane stays nearly whole.
BEND_COST, VIA_COST, LAYER_COST = 3.0, 25.0, (1.0, 1.8)

Cell = tuple[int, int]
Node = tuple[Cell, int]  # with its layer


class Pad(NamedTuple):
    """A rectangle with round corners, on both layers."""

    net: str
    at: XY
    size: XY
    corner: float

    def distance(self, point: XY) -> float:
        beyond = (abs(point[i] - self.at[i]) - self.size[i] / 2 + self.corner for i in (0, 1))
        return hypot(*(max(side, 0) for side in beyond)) - self.corner


class Track(NamedTuple):
    layer: int
    start: XY
    end: XY


class Router:
    """Routes one net after another. Two nets never take cells that share a side."""

    def __init__(self, pads: Sequence[Pad], origin: XY, on_board: Callable[[XY], bool]) -> None:
        self._pads, self._origin, self._on_board = pads, origin, on_board
        self._claims: dict[Node, set[str]] = {}
        self._by_pads: set[Cell] = set()
        for pad in pads:
            (x, y), span = self._cell(pad.at), int(max(pad.size) / GRID) + 1
            for cell in product(range(x - span, x + span + 1), range(y - span, y + span + 1)):
                if pad.distance(self._point(cell)) < REACH:
                    self._claim(pad.net, [(cell, FRONT), (cell, BACK)])
                    self._by_pads.update(_with_neighbours(cell))

    def route(self, net: str) -> tuple[list[Track], list[XY]]:
        """The tracks and the vias that join all of a net's pads."""
        first, *others = [self._cell(pad.at) for pad in self._pads if pad.net == net]
        joined, tracks, vias = [first], list[Track](), list[XY]()
        for goal in sorted(others, key=lambda cell: (dist(first, cell), cell)):
            path = self._search(net, joined, goal)
            joined.append(goal)
            self._claim(net, [(near, z) for cell, z in path for near in _with_neighbours(cell)])
            for (*heading, layer), run in groupby(pairwise(path), key=_direction):
                steps = list(run)
                start, end = self._point(steps[0][0][0]), self._point(steps[-1][1][0])
                if any(heading):
                    tracks.append(Track(layer, start, end))
                else:
                    vias.append(start)
        return tracks, vias

    def _search(self, net: str, starts: list[Cell], goal: Cell) -> list[Node]:
        """A* over cell, layer and heading."""
        queue: list[tuple[float, float, int, tuple[Node, ...]]] = []
        for cell, layer, heading in product(starts, (FRONT, BACK), range(len(HEADINGS))):
            heappush(queue, (dist(cell, goal), 0.0, heading, ((cell, layer),)))
        seen = set()
        while queue:
            _, spent, heading, path = heappop(queue)
            if path[-1][0] == goal:
                return list(path)
            if (path[-1], heading) not in seen:
                seen.add((path[-1], heading))
                for node, turned, cost in self._moves(net, path[-1], heading):
                    total = spent + cost
                    heappush(queue, (total + dist(node[0], goal), total, turned, (*path, node)))
        raise ValueError(f"there is no room for a track of {net}")

    def _moves(self, net: str, node: Node, heading: int) -> Iterator[tuple[Node, int, float]]:
        (x, y), layer = node
        for turn in (0, -1, 1):
            turned = (heading + turn) % len(HEADINGS)
            across, up = HEADINGS[turned]
            if self._free(net, ahead := ((x + across, y + up), layer)):
                yield ahead, turned, hypot(across, up) * LAYER_COST[layer] + BEND_COST * abs(turn)
        if (x, y) not in self._by_pads and self._free(net, other := ((x, y), 1 - layer)):
            yield other, heading, VIA_COST

    def _free(self, net: str, node: Node) -> bool:
        return self._claims.get(node, set()) <= {net} and self._on_board(self._point(node[0]))

    def _claim(self, net: str, nodes: Iterable[Node]) -> None:
        for node in nodes:
            self._claims.setdefault(node, set()).add(net)

    def _cell(self, point: XY) -> Cell:
        x, y = point[0] - self._origin[0], point[1] - self._origin[1]
        return round(x / GRID), round(y / GRID)

    def _point(self, cell: Cell) -> XY:
        return self._origin[0] + cell[0] * GRID, self._origin[1] + cell[1] * GRID


def _with_neighbours(cell: Cell) -> list[Cell]:
    return [cell, *((cell[0] + across, cell[1] + up) for across, up in HEADINGS[::2])]


def _direction(step: tuple[Node, Node]) -> tuple[int, int, int]:
    ((x, y), _), ((next_x, next_y), layer) = step
    return next_x - x, next_y - y, layer
