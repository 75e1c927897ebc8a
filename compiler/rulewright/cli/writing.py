"""What a command says when it cannot write its files."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from rulewright.output.folders import OutputRefusedError


@contextmanager
def writing() -> Iterator[None]:
    """Turns trouble with the disk into a message."""
    try:
        yield
    except OutputRefusedError as refusal:
        raise click.UsageError(str(refusal)) from None
    except OSError as error:
        # When a file cannot be replaced, the first name is only that of our draft.
        name = error.filename2 or error.filename or "the output"
        message = f"cannot write {name}: {error.strerror or error}"
        if isinstance(error, PermissionError) and Path(name).is_file():
            message += ". If it is open in another program, close it and try again"
        raise click.ClickException(message) from None
