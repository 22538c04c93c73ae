"""Writes both circuit boards. `make board` runs it where KiCad is installed."""

import wx

from enclosure import files
from enclosure.board import design, project
from enclosure.cases import CASES

wx.Log.SetLogLevel(wx.LOG_Warning)  # pcbnew chatters when it loads a second board
for case in CASES:
    folder = files.BOARDS / case.name
    project.write(case, design.components(case), folder)
    print(f"{folder.relative_to(files.ROOT)}/ is up to date")
