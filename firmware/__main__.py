"""`python -m firmware` is the `yotbox` command."""

from firmware.cli import main

raise SystemExit(main())
