"""Prints the path of the newest Python on this computer, for `make test`."""

import json
import os
import subprocess
import sys
from pathlib import Path

# uv looks along PATH, which holds only the version that pyenv has selected.
pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
folders = [os.environ["PATH"], *map(str, pyenv.glob("versions/3.*/bin"))]
listed = subprocess.check_output(
    [sys.executable, "-m", "uv", "python", "list", "--only-installed", "--output-format=json"],
    env=os.environ | {"PATH": os.pathsep.join(folders)},
)
usable = [
    found
    for found in json.loads(listed)
    if (found["implementation"], found["variant"]) == ("cpython", "default")
    and "shims" not in Path(found["path"]).parts
]
print(max(usable, key=lambda found: tuple(found["version_parts"].values()))["path"])
