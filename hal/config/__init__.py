"""The configuration file, and the board that it describes.

The installer runs `parse` before anything is installed, so only `load` may import a library.
"""
