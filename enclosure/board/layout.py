"""Places, routes and labels the board, with KiCad's pcbnew."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import pcbnew

from enclosure import sizes as s
from enclosure.board import design, router, schematic
from enclosure.board.design import GROUND, Component
from enclosure.cases import Case
from enclosure.sizes import XY

ORIGIN = (148.0, 140.0)  # the case's, on KiCad's sheet, where y runs down
COPPER = {router.FRONT: pcbnew.F_Cu, router.BACK: pcbnew.B_Cu}
EDGE_CLEARANCE, POUR_CLEARANCE = 0.4, 0.25
SCREW_LAND = s.COLUMN  # no track runs under a post or a screw's head
TITLES = {  # where a part's name is written: the side, and how far from the part's middle
    design.SOCKET: (pcbnew.F_SilkS, -12, -4),
    **dict.fromkeys(design.HEADERS.values(), (pcbnew.B_SilkS, 0, -12)),
    design.HOLD: (pcbnew.F_SilkS, 0, -4.7),
    design.ROLL: (pcbnew.F_SilkS, 0, 7.8),
    design.PIEZO: (pcbnew.F_SilkS, -11, -4),
}
ARC_ERROR = pcbnew.FromMM(0.02)


def write(case: Case, parts: Sequence[Component], file: Path) -> None:
    """Writes the board, and the project file that holds its rules."""
    board = pcbnew.NewBoard(str(file))
    footprints = {part.kind: _footprint(part.kind) for part in parts}
    # The same identifiers every time. Reading a library draws a varying number, so it comes first.
    pcbnew.KIID.SeedGenerator(1)
    _set_rules(board)
    board.GetTitleBlock().SetTitle(design.name(case))
    board.GetTitleBlock().SetRevision(str(design.VERSION))
    edge = pcbnew.PCB_SHAPE(board, pcbnew.SHAPE_T_POLY)
    edge.SetPolyShape(_outline(case).Fillet(pcbnew.FromMM(s.BOARD_CORNER), ARC_ERROR))
    edge.SetLayer(pcbnew.Edge_Cuts)
    board.Add(edge)
    for part in parts:
        _place(board, part, footprints[part.kind].Duplicate().Cast())
    _route(board, case, parts)
    _label(board, case, parts)
    pcbnew.SaveBoard(str(file), board)
    board = pcbnew.LoadBoard(str(file))  # the pour heeds only rules that were loaded
    pcbnew.KIID.SeedGenerator(2)
    _pour(board, case)
    pcbnew.SaveBoard(str(file), board)


def add_track(board: pcbnew.BOARD, net: str, track: router.Track) -> None:
    segment = pcbnew.PCB_TRACK(board)
    segment.SetStart(_on_sheet(track.start))
    segment.SetEnd(_on_sheet(track.end))
    segment.SetWidth(pcbnew.FromMM(router.TRACK))
    segment.SetLayer(COPPER[track.layer])
    segment.SetNet(board.FindNet(net))
    board.Add(segment)


def _set_rules(board: pcbnew.BOARD) -> None:
    rules, mm = board.GetDesignSettings(), pcbnew.FromMM
    rules.SetAuxOrigin(_on_sheet((0, 0)))
    rules.SetBoardThickness(mm(s.SWITCH_Z - s.DECK_BOTTOM))
    rules.m_MinClearance, rules.m_TrackMinWidth = mm(router.CLEARANCE), mm(router.CLEARANCE)
    rules.m_CopperEdgeClearance = mm(EDGE_CLEARANCE)
    usual = rules.m_NetSettings.GetDefaultNetclass()
    usual.SetTrackWidth(mm(router.TRACK))
    usual.SetViaDiameter(mm(router.VIA))
    usual.SetViaDrill(mm(router.VIA_DRILL))


def _footprint(kind: design.Kind) -> pcbnew.FOOTPRINT:
    library, name = kind.footprint.split(":")
    return pcbnew.FootprintLoad(f"{schematic.LIBRARIES}/footprints/{library}.pretty", name)


def _place(board: pcbnew.BOARD, part: Component, footprint: pcbnew.FOOTPRINT) -> None:
    board.Add(footprint)
    footprint.SetFPIDAsString(part.kind.footprint)
    footprint.SetPath(pcbnew.KIID_PATH(f"/{schematic.identifier(part.reference)}"))
    footprint.SetReference(part.reference)
    footprint.SetValue(part.use)
    for field, value in schematic.fields(part).items():
        footprint.SetField(field, value)
    for field in footprint.GetFields():
        field.SetVisible(False)  # _label writes the reference beside the part's use
    if part.behind:
        footprint.Flip(footprint.GetPosition(), pcbnew.FLIP_DIRECTION_LEFT_RIGHT)
    footprint.SetOrientationDegrees(part.turn)
    xs, ys = zip(*(_in_case(pad.GetPosition()) for pad in footprint.Pads()), strict=True)
    footprint.Move(_on_sheet(part.at) - _on_sheet((sum(xs) / len(xs), sum(ys) / len(ys))))
    pins = schematic.pins(part.kind.symbol)
    for pad in footprint.Pads():
        if number := int(pad.GetNumber() or 0):
            # The schematic gives an open pin this net, and the two must agree.
            unused = f"unconnected-({part.reference}-{pins[number].name}-Pad{number})"
            net = part.nets.get(number, unused)
            if not board.FindNet(net):
                board.Add(pcbnew.NETINFO_ITEM(board, net))
            pad.SetNet(board.FindNet(net))


def _route(board: pcbnew.BOARD, case: Case, parts: Sequence[Component]) -> None:
    """Routes every net but ground, which is poured. The screen's go first, and so are shortest."""
    room = _outline(case)
    room.Deflate(pcbnew.FromMM(1), pcbnew.CORNER_STRATEGY_CHAMFER_ALL_CORNERS, ARC_ERROR)
    pads = [*_pads(board, parts)]
    pads += [router.Pad("", at, (SCREW_LAND,) * 2, SCREW_LAND / 2) for at in case.deck_screws]
    maze = router.Router(pads, pads[0].at, cache(lambda at: room.Contains(_on_sheet(at))))
    nets = dict.fromkeys(net for part in parts[1:] for net in part.nets.values() if net != GROUND)
    for net in nets:
        tracks, vias = maze.route(net)
        for track in tracks:
            add_track(board, net, track)
        for at in vias:
            _add_via(board, net, at)


def _add_via(board: pcbnew.BOARD, net: str, at: XY) -> None:
    via = pcbnew.PCB_VIA(board)
    via.SetPosition(_on_sheet(at))
    via.SetWidth(pcbnew.F_Cu, pcbnew.FromMM(router.VIA))
    via.SetDrill(pcbnew.FromMM(router.VIA_DRILL))
    via.SetNet(board.FindNet(net))
    board.Add(via)


def _pads(board: pcbnew.BOARD, parts: Sequence[Component]) -> Iterator[router.Pad]:
    for part in parts:
        pads = board.FindFootprintByReference(part.reference).Pads()
        for pad in sorted(pads, key=lambda pad: int(pad.GetNumber() or 0)):
            bounds = pad.GetBoundingBox()
            size = pcbnew.ToMM(bounds.GetWidth()), pcbnew.ToMM(bounds.GetHeight())
            corner = 0 if pad.GetShape(pcbnew.F_Cu) == pcbnew.PAD_SHAPE_RECT else min(size) / 2
            yield router.Pad(pad.GetNetname(), _in_case(pad.GetPosition()), size, corner)


def _pour(board: pcbnew.BOARD, case: Case) -> None:
    """A ground plane behind, under the signals."""
    zone = pcbnew.ZONE(board)
    zone.SetLayer(pcbnew.B_Cu)
    zone.SetNet(board.FindNet(GROUND))
    zone.SetLocalClearance(pcbnew.FromMM(POUR_CLEARANCE))
    zone.Outline().Append(_outline(case))
    board.Add(zone)
    board.BuildConnectivity()
    pcbnew.ZONE_FILLER(board).Fill(board.Zones())


def _label(board: pcbnew.BOARD, case: Case, parts: Sequence[Component]) -> None:
    """Names each part, and behind the board each pin of the connectors."""
    front, back = pcbnew.F_SilkS, pcbnew.B_SilkS
    for part in parts:
        (x, y), pads = part.at, list(_pads(board, [part]))
        if part.kind in TITLES:
            layer, across, up = TITLES[part.kind]
            _write(board, layer, f"{part.reference} {part.use}", (x + across, y + up))
        if not part.behind:
            continue
        for number, (net, (pad_x, pad_y), *_) in enumerate(pads, start=1):
            side = 1 if pad_y > y - 1 else -1
            if number == 1 and part.kind is design.SOCKET:
                _write(board, back, "1", (pad_x, pad_y - 3), height=1.6)
            elif number in part.nets:
                name = "VCC" if net == design.SUPPLY else net
                _write(board, back, name, (pad_x, pad_y + 3.8 * side), angle=90)
    for layer in (front, back):
        _write(board, layer, f"yotbox {case.name} v{design.VERSION}", (case.pi_x - 9, 19), height=2)
    _write(board, back, "The Pi's card goes at the end marked 1", (case.pi_x - 6, 15))


def _write(
    board: pcbnew.BOARD, layer: int, text: str, at: XY, *, height: float = 1, angle: int = 0
) -> None:
    label = pcbnew.PCB_TEXT(board)
    label.SetText(text)
    label.SetLayer(layer)
    label.SetMirrored(layer == pcbnew.B_SilkS)
    label.SetPosition(_on_sheet(at))
    label.SetTextAngleDegrees(angle)
    label.SetTextSize(pcbnew.VECTOR2I_MM(0.85 * height, height))
    label.SetTextThickness(pcbnew.FromMM(0.16 * height))
    board.Add(label)


def _outline(case: Case) -> pcbnew.SHAPE_POLY_SET:
    shape = pcbnew.SHAPE_POLY_SET()
    shape.NewOutline()
    for corner in design.outline(case):
        shape.Append(_on_sheet(corner))
    return shape


def _on_sheet(at: XY) -> pcbnew.VECTOR2I:
    return pcbnew.VECTOR2I(round((ORIGIN[0] + at[0]) * 1e6), round((ORIGIN[1] - at[1]) * 1e6))


def _in_case(point: pcbnew.VECTOR2I) -> XY:
    return point.x / 1e6 - ORIGIN[0], ORIGIN[1] - point.y / 1e6
