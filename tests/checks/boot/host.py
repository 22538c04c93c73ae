"""Passes the host's apt and pip settings on to a throwaway Debian root."""

import ast
import os
import shutil
import subprocess
import sys
from pathlib import Path

REPOSITORY = Path(__file__).parents[3]
APT_SETTINGS = ("Acquire::http", "Acquire::Check-", "Acquire::Retries")
PIP_SETTINGS = ("index-url", "trusted-host", "proxy", "cert", "timeout", "default-timeout")


def output(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def copy_source(folder):
    """The working tree as a clone would have it: no environment, no caches."""
    generated = shutil.ignore_patterns(".*", "__pycache__", "build", "dist")
    shutil.copytree(REPOSITORY, folder, ignore=generated)


def debian_mirror():
    mirrors = output("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian").split()
    if not mirrors:
        raise RuntimeError("apt knows no Debian mirror; this needs Debian, and 'apt-get update'")
    return mirrors[0]


def bootstrap(release, root, *options):
    """Make a Debian root, from the mirror and with the proxy that apt uses here."""
    settings = output("apt-config", "dump", "--no-empty").splitlines()
    output(
        "mmdebstrap",
        "--quiet",
        *(f"--aptopt={line}" for line in settings if line.startswith(APT_SETTINGS)),
        '--aptopt=Acquire::Retries "3";',
        *options,
        release,
        str(root),
        f"deb {debian_mirror()} {release} main",
    )


def pip_environment():
    """The host's pip settings, as environment variables."""
    environment = {name: value for name, value in os.environ.items() if is_proxy(name)}
    lines = output(sys.executable, "-m", "pip", "config", "list").splitlines()
    for line in sorted(lines, key=lambda line: line.startswith(":env:")):  # the last one wins
        key, value = line.split("=", 1)
        if (name := key.rpartition(".")[2]) in PIP_SETTINGS:
            environment["PIP_" + name.upper().replace("-", "_")] = ast.literal_eval(value)
    return environment


def is_proxy(name):
    return name.lower() in ("http_proxy", "https_proxy", "no_proxy")


def blas_environment():
    """Debian's OpenBLAS has to be told about processors that are newer than it is."""
    return {name: value for name, value in os.environ.items() if name.startswith("OPENBLAS_")}
