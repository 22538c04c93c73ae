"""TOML files as people really save them. It knows no game, so `hal` may use it too."""
