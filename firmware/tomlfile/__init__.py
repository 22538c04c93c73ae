"""TOML files as people really save them. It knows no game, so `hal` may use it too.

Only `decoding` needs more than the standard library. The installer runs the rest without it.
"""
