# These need the CAD tools. `make check-enclosure` installs them, and names the folder.
collect_ignore = ["cad"]
