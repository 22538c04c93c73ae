"""Whether a part can be printed as it stands on the bed."""

import subprocess
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from trimesh import Trimesh
from trimesh.sample import sample_surface

from enclosure import sizes as s
from enclosure.meshes import CHORD

RAYS_PER_MM2 = 4
FACING = np.cos(np.radians(30))  # surfaces at a wider angle make an edge, and not a wall
SLICER = (
    *("prusa-slicer", "--export-gcode", "--layer-height=0.2", "--first-layer-height=0.2"),
    *("--support-material", "--support-material-threshold=40"),
)


def thin_walls(part: Trimesh) -> Iterator[str]:
    """Send rays straight in from all over the surface, and see where they come out."""
    points, faces = sample_surface(part, int(part.area * RAYS_PER_MM2), seed=0)[:2]
    points = np.vstack([points, part.triangles_center])
    inwards = -part.face_normals[np.concatenate([faces, np.arange(len(part.faces))])]
    exits, rays, far_faces = part.ray.intersects_location(
        points + inwards * CHORD / 10, inwards, multiple_hits=False
    )
    points, inwards = points[rays], inwards[rays]
    facing = (part.face_normals[far_faces] * inwards).sum(axis=1) > FACING
    # The ridges between engraved lines are ornament. The plastic under them is measured.
    bottom, top = part.bounds[:, 2]
    ornament = np.minimum(points[:, 2] - bottom, top - points[:, 2]) < s.RELIEF
    ornament &= np.abs(inwards[:, 2]) < FACING
    thickness = np.where(facing & ~ornament, np.linalg.norm(exits - points, axis=1), np.inf)
    if thickness.min() < s.THINNEST - 2 * CHORD:
        yield f"{thickness.min():.2f} mm thick at {points[thickness.argmin()].round(1).tolist()}"


def supports(part: Trimesh) -> Iterator[str]:
    """Let PrusaSlicer add supports where it sees the need, and look for them."""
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
