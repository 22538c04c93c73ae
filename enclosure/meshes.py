"""Solids as triangles, and how far apart two such surfaces are."""

from copy import deepcopy

from build123d import Part
from OCP.BRepMesh import BRepMesh_IncrementalMesh
from trimesh import Trimesh

CHORD, TURN = 0.02, 0.4  # a facet strays at most this far in mm, and turns this much in radians


def facets(part: Part) -> Trimesh:
    """A mesh whose faces share no vertices, so that edges stay sharp in a picture."""
    copy = deepcopy(part)
    # Left to itself, build123d takes the tolerance as a share of each edge's length.
    BRepMesh_IncrementalMesh(copy.wrapped, CHORD, isRelative=False, theAngDeflection=TURN)
    points, triangles = copy.tessellate(tolerance=1)
    return Trimesh([tuple(point) for point in points], triangles, process=False)


def mesh(part: Part) -> Trimesh:
    """A closed mesh, to print or to measure."""
    loose = facets(part)
    return Trimesh(loose.vertices.round(5), loose.faces, validate=True)


def deviation(one: Trimesh, other: Trimesh) -> float:
    """The farthest that a corner of either lies from the other's surface.

    Corners are on the true surface, so this does not depend on how it was cut into triangles.
    """
    return max(_farthest(one, other), _farthest(other, one))


def _farthest(corners: Trimesh, surface: Trimesh) -> float:
    gaps, _ = surface.kdtree.query(corners.vertices)
    strays = corners.vertices[gaps > CHORD / 10]
    return float(surface.nearest.on_surface(strays)[1].max()) if len(strays) else 0.0
