"""Writing files that belong to the user from then on, so no manifest lists them."""

import os
import shutil
from collections.abc import Collection, Mapping
from pathlib import Path

from rulewright.output.folders import OutputRefusedError, inside


def write_sources(
    folder: Path, files: Mapping[str, bytes], *, replace: Collection[str] = (), advice: str = ""
) -> None:
    """Writes all of them or none. Refuses to overwrite any file that is not in `replace`."""
    paths = {name: inside(folder, name) for name in files}
    for name, path in paths.items():
        if os.path.lexists(path) and name not in replace:
            raise OutputRefusedError(f"{path} is already there, so nothing was written{advice}")
    drafts = {name: path.with_name(f".{path.name}.{os.getpid()}") for name, path in paths.items()}
    try:
        for name, draft in drafts.items():
            draft.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(files[name])
            if paths[name].is_file():
                shutil.copymode(paths[name], draft)
        for name, draft in drafts.items():
            draft.replace(paths[name])
    finally:
        for draft in drafts.values():
            if os.path.lexists(draft):
                draft.unlink()
