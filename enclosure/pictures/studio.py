"""Renders a scene on a desk, with the Mitsuba path tracer."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import mitsuba as mi
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont
from trimesh import Trimesh

from enclosure.meshes import facets
from enclosure.pictures.scene import Callout, Material, Scene

Points = NDArray[np.float64]
Node = dict[str, Any]

DESK, INK = Material((226, 221, 211)), (26, 34, 60)
DISTANCE = 3.0  # of the camera, in diagonals of the scene
SKY, LAMP, SCREEN_GLOW = 0.72, 9.0, 1.1


class Camera:
    """A perspective camera, positioned so that the given points fill the frame."""

    def __init__(self, scene: Scene, points: Points) -> None:
        low, high = points.min(axis=0), points.max(axis=0)
        self.span, self.target = float(np.linalg.norm(high - low)), (low + high) / 2
        self._size, back = np.array(scene.size), _unit(np.array(scene.eye, dtype=float))
        right = _unit(np.cross((0, 0, 1), back))
        self._axes = np.array([right, np.cross(back, right), -back])
        self.origin = self.target + back * DISTANCE * self.span
        slopes = self._slopes(points)
        shift = (slopes.min(axis=0) + slopes.max(axis=0)) / 2 * DISTANCE * self.span
        self.origin += shift @ self._axes[:2]
        self._focus = scene.fill * np.min(self._size / 2 / np.abs(self._slopes(points)).max(axis=0))

    def pixel(self, point: Points) -> Points:
        return np.asarray(self._size / 2 + self._slopes(point[None])[0] * self._focus * (1, -1))

    def sensor(self) -> Node:
        width, height = (int(side) for side in self._size)
        return {
            "type": "perspective",
            "fov": float(np.degrees(2 * np.arctan(width / 2 / self._focus))),
            "to_world": _look_at(self.origin, self.origin + self._axes[2]),
            "sampler": {"type": "ldsampler"},
            "film": {
                "type": "hdrfilm",
                "width": width,
                "height": height,
                "rfilter": {"type": "tent"},
            },
        }

    def _slopes(self, points: Points) -> Points:
        seen = (points - self.origin) @ self._axes.T
        return np.asarray(seen[:, :2] / seen[:, 2:])


def render_scene(scene: Scene, screenshot: Callable[[str], Image.Image]) -> Image.Image:
    """Render the scene, with the `screenshot` of its board on each device's screen."""
    mi.set_variant("scalar_rgb")
    meshes = [facets(item.part) for item in scene.objects]
    points = np.vstack([mesh.vertices for mesh in meshes])
    camera = Camera(scene, points)
    world = _studio(camera, floor=points[:, 2].min())
    with TemporaryDirectory() as folder:
        for number, (mesh, (_, material)) in enumerate(zip(meshes, scene.objects, strict=True)):
            file = Path(folder, f"thing{number}.ply")
            world[file.stem] = (
                _glowing_screen(mesh, screenshot(material.shows))
                if material.shows
                else _solid(mesh, material, file)
            )
        light = mi.render(mi.load_dict(world), spp=scene.samples)
    picture = Image.fromarray(np.array(mi.util.convert_to_bitmap(light)))
    return _with_callouts(picture, scene.callouts, camera)


def _studio(camera: Camera, floor: float) -> Node:
    lamp = camera.target + camera.span * np.array((-1.3, -1.2, 2.4))
    return {
        "type": "scene",
        "integrator": {"type": "path", "max_depth": 4},
        "sensor": camera.sensor(),
        "sky": {"type": "constant", "radiance": SKY},
        "lamp": {
            "type": "rectangle",
            "to_world": _look_at(lamp, camera.target).scale(0.6 * camera.span),
            "emitter": {"type": "area", "radiance": LAMP},
        },
        "desk": {
            "type": "rectangle",
            "to_world": mi.ScalarTransform4f().translate([0, 0, floor - 0.01]).scale(5000),
            "bsdf": {"type": "diffuse", "reflectance": _rgb(DESK)},
        },
    }


def _solid(mesh: Trimesh, material: Material, file: Path) -> Node:
    mesh.export(file, vertex_normal=True)
    plastic = {"type": "roughplastic", "alpha": material.roughness**2 * 1.5, "int_ior": 1.35}
    return {
        "type": "ply",
        "filename": str(file),
        "bsdf": plastic | {"diffuse_reflectance": _rgb(material)},
    }


def _glowing_screen(mesh: Trimesh, frame: Image.Image) -> Node:
    glow = SCREEN_GLOW * _linear(np.asarray(frame.convert("RGB"), dtype=float)[::-1])
    pixels = {"type": "bitmap", "bitmap": mi.Bitmap(glow.astype(np.float32)), "raw": True}
    place = mi.ScalarTransform4f().translate(mesh.centroid.tolist())
    return {
        "type": "rectangle",
        "to_world": place.scale([*(mesh.extents[:2] / 2).tolist(), 1]),
        "bsdf": {"type": "diffuse", "reflectance": 0.0},
        "emitter": {
            "type": "area",
            "radiance": pixels | {"filter_type": "nearest"},
            "sampling_weight": 0.01,  # it casts almost no light, so spend few samples on it
        },
    }


def _with_callouts(picture: Image.Image, callouts: list[Callout], camera: Camera) -> Image.Image:
    zoom = 3  # Pillow draws jagged lines, so draw large and shrink
    layer = Image.new("RGBA", (picture.width * zoom, picture.height * zoom))
    pen, font = ImageDraw.Draw(layer), ImageFont.load_default(22 * zoom)
    for text, at, offset in callouts:
        point = camera.pixel(np.array(at)) * zoom
        end = tuple(point + np.array(offset) * zoom)
        anchor = "mm" if abs(offset[1]) > abs(offset[0]) else "lm" if offset[0] > 0 else "rm"
        tag = np.array(pen.textbbox(end, text, font, anchor)) + np.array((-9, -7, 9, 7)) * zoom
        for colour, width in (("white", 4 * zoom), (INK, 2 * zoom)):
            pen.line([tuple(point), end], colour, width)
        pen.circle(tuple(point), 5 * zoom, INK, "white", zoom)
        pen.rounded_rectangle(tag.tolist(), 7 * zoom, "white", INK, zoom)
        pen.text(end, text, INK, font, anchor)
    return Image.alpha_composite(picture.convert("RGBA"), layer.reduce(zoom)).convert("RGB")


def _look_at(origin: Points, target: Points) -> Any:
    return mi.ScalarTransform4f().look_at(origin.tolist(), target.tolist(), [0, 0, 1])


def _rgb(material: Material) -> Node:
    return {"type": "rgb", "value": _linear(np.array(material.colour, dtype=float)).tolist()}


def _linear(colours: Points) -> Points:
    return (colours / 255) ** 2.2


def _unit(vector: Points) -> Points:
    return vector / np.linalg.norm(vector)
