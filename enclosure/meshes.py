"""Converts solids to triangle meshes, and compares meshes."""

from copy import deepcopy

from build123d import Part
from OCP.BRepMesh import BRepMesh_IncrementalMesh
from trimesh import Trimesh

LINEAR_TOLERANCE, ANGULAR_TOLERANCE = 0.02, 0.4  # of the tessellation, in mm and in radians


def facets(part: Part) -> Trimesh:
    """A mesh whose faces share no vertices, so that edges stay sharp in a picture."""
    copy = deepcopy(part)
    # Mesh directly: build123d would treat the tolerance as relative to each edge's length.
    BRepMesh_IncrementalMesh(
        copy.wrapped, LINEAR_TOLERANCE, isRelative=False, theAngDeflection=ANGULAR_TOLERANCE
    )
    points, triangles = copy.tessellate(tolerance=1)
    return Trimesh([tuple(point) for point in points], triangles, process=False)


def mesh(part: Part) -> Trimesh:
    """A watertight mesh, for printing or measuring."""
    loose = facets(part)
    return Trimesh(loose.vertices.round(5), loose.faces, validate=True)


def deviation(one: Trimesh, other: Trimesh) -> float:
    """The largest distance from a vertex of either mesh to the surface of the other.

    Vertices lie on the true surface, so the result does not depend on the tessellation.
    """
    return max(_farthest(one, other), _farthest(other, one))


def _farthest(corners: Trimesh, surface: Trimesh) -> float:
    gaps, _ = surface.kdtree.query(corners.vertices)
    strays = corners.vertices[gaps > LINEAR_TOLERANCE / 10]
    return float(surface.nearest.on_surface(strays)[1].max()) if len(strays) else 0.0
