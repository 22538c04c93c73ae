# Written by make enclosure, from hal/boards.py.
options:
  fontname: DejaVu Sans
  color_mode: full
tweak:
  override:
    graph: {pad: "0.3", ranksep: "2.4"}
connectors:
  Pi header to LCD:
    type: "Pi header"
    pins: [17, 20, 24, 22, 18, 19, 23, 12]
    pinlabels: ["3.3 V", "GND", "GPIO8", "GPIO25", "GPIO24", "GPIO10", "GPIO11", "GPIO18"]
    show_name: false
    show_pincount: false
  LCD:
    type: "LCD"
    pins: ["VCC (3.3 V)", "GND", "CS", "RESET", "DC", "SDI (MOSI)", "SCK", "LED"]
    show_name: false
    show_pincount: false
  Pi header to Deck:
    type: "Pi header"
    pins: [29, 31, 33, 35, 37, 36, 39]
    pinlabels: ["GPIO5", "GPIO6", "GPIO13", "GPIO19", "GPIO26", "GPIO16", "GND"]
    show_name: false
    show_pincount: false
  Deck:
    type: "Deck"
    pins: ["Hold 1", "Hold 2", "Hold 3", "Hold 4", "Hold 5", "ROLL", "GND"]
    show_name: false
    show_pincount: false
  Pi header to Piezo:
    type: "Pi header"
    pins: [32, 34]
    pinlabels: ["GPIO12", "GND"]
    show_name: false
    show_pincount: false
  Piezo:
    type: "Piezo"
    pins: ["signal", "GND"]
    show_name: false
    show_pincount: false
cables:
  LCD wires:
    category: "bundle"
    colors: ["RD", "BK", "BU", "YE", "OG", "GN", "WH", "VT"]
    show_wirecount: false
  Deck wires:
    category: "bundle"
    colors: ["BU", "YE", "OG", "GN", "WH", "VT", "BK"]
    show_wirecount: false
  Piezo wires:
    category: "bundle"
    colors: ["BU", "BK"]
    show_wirecount: false
connections:
  - - Pi header to LCD: [17, 20, 24, 22, 18, 19, 23, 12]
    - LCD wires: [1, 2, 3, 4, 5, 6, 7, 8]
    - LCD: ["VCC (3.3 V)", "GND", "CS", "RESET", "DC", "SDI (MOSI)", "SCK", "LED"]
  - - Pi header to Deck: [29, 31, 33, 35, 37, 36, 39]
    - Deck wires: [1, 2, 3, 4, 5, 6, 7]
    - Deck: ["Hold 1", "Hold 2", "Hold 3", "Hold 4", "Hold 5", "ROLL", "GND"]
  - - Pi header to Piezo: [32, 34]
    - Piezo wires: [1, 2]
    - Piezo: ["signal", "GND"]
