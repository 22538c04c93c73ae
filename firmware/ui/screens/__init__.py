"""One module for each part of the box's conversation with its players."""
