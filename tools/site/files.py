"""A set of files in memory: from a folder or a zip, and to either."""

import hashlib
import io
from pathlib import Path
from zipfile import ZipFile, ZipInfo

Files = dict[str, bytes]  # by path, with forward slashes


def read_folder(folder: Path, prefix: str = "") -> Files:
    found = sorted(path for path in folder.rglob("*") if path.is_file())
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def write_folder(folder: Path, files: Files) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def read_zip(path: Path) -> Files:
    with ZipFile(path) as archive:
        return {one.filename: archive.read(one) for one in archive.infolist() if not one.is_dir()}


def as_zip(files: Files) -> bytes:
    """Not compressed, and not dated: the same files always give the same bytes."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])
    return buffer.getvalue()


def fingerprint(files: Files) -> str:
    return hashlib.sha256(as_zip(files)).hexdigest()[:12]
