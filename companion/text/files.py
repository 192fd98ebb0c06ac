"""Reads a file that people may have named by mistake, and so may be of any size."""

from pathlib import Path

from companion.errors import BadInput


def read_capped(path: Path, most_bytes: int, too_large: str) -> bytes:
    """A file's bytes. Raises `BadInput`, which for a file past the limit ends in `too_large`."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1) if path.stat().st_size <= most_bytes else None
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    except ValueError as error:
        raise BadInput(f"Cannot read {path}: no file can have that name. Check it.") from error
    if data is None or len(data) > most_bytes:
        raise BadInput(f"{path} is over {most_bytes >> 20} MB, {too_large}")
    return data
