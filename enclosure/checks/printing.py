"""Checks that a part can be printed in its print orientation."""

import subprocess
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from trimesh import Trimesh
from trimesh.sample import sample_surface

from enclosure import sizes as s
from enclosure.meshes import LINEAR_TOLERANCE

RAYS_PER_MM2 = 4
FACING = np.cos(np.radians(30))  # surfaces at a wider angle make an edge, and not a wall
SLICER = (
    *("prusa-slicer", "--export-gcode", "--layer-height=0.2", "--first-layer-height=0.2"),
    *("--support-material", "--support-material-threshold=40"),
)


def thin_walls(part: Trimesh) -> Iterator[str]:
    """Measures wall thickness by casting rays inwards from points all over the surface."""
    points, faces = sample_surface(part, int(part.area * RAYS_PER_MM2), seed=0)[:2]
    points = np.vstack([points, part.triangles_center])
    inwards = -part.face_normals[np.concatenate([faces, np.arange(len(part.faces))])]
    exits, rays, far_faces = part.ray.intersects_location(
        points + inwards * LINEAR_TOLERANCE / 10, inwards, multiple_hits=False
    )
    points, inwards = points[rays], inwards[rays]
    facing = (part.face_normals[far_faces] * inwards).sum(axis=1) > FACING
    # Ignore the thin ridges between engraved lines. The wall under them is still measured.
    bottom, top = part.bounds[:, 2]
    ornament = np.minimum(points[:, 2] - bottom, top - points[:, 2]) < s.ENGRAVING_DEPTH
    ornament &= np.abs(inwards[:, 2]) < FACING
    thickness = np.where(facing & ~ornament, np.linalg.norm(exits - points, axis=1), np.inf)
    if thickness.min() < s.MIN_WALL - 2 * LINEAR_TOLERANCE:
        yield f"{thickness.min():.2f} mm thick at {points[thickness.argmin()].round(1).tolist()}"


def supports(part: Trimesh) -> Iterator[str]:
    """Slices with automatic supports, and reports any that appear in the G-code."""
    with TemporaryDirectory() as folder:
        model, gcode = Path(folder, "part.stl"), Path(folder, "part.gcode")
        part.export(model)
        command = [*SLICER, f"--datadir={folder}", f"--output={gcode}", str(model)]
        slicer = subprocess.run(command, capture_output=True, text=True, check=False)
        moves = gcode.read_text() if gcode.exists() else ""
    if ";TYPE:External perimeter" not in moves:
        yield f"PrusaSlicer could not slice it: {slicer.stderr.strip()}"
    if ";TYPE:Support" in moves:
        yield "PrusaSlicer adds supports"
