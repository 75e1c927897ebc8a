"""Writing files that belong to the user from then on, so no manifest lists them."""

import os
from collections.abc import Collection, Mapping
from pathlib import Path

from rulewright.output.folders import OutputRefusedError, inside
from rulewright.output.replacing import replace_all


def write_sources(
    folder: Path, files: Mapping[str, bytes], *, replace: Collection[str] = (), advice: str = ""
) -> None:
    """Writes all of them or none. Refuses to overwrite any file that is not in `replace`."""
    paths = {name: inside(folder, name) for name in files}
    for name, path in paths.items():
        if os.path.lexists(path) and name not in replace:
            raise OutputRefusedError(f"{path} is already there, so nothing was written{advice}")
    replace_all(
        [(paths[name], data) for name, data in files.items()], folder / f".new-{os.getpid()}"
    )
