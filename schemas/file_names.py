"""Names and paths as macOS and Windows compare them, since users' files come from those."""

import os
import unicodedata
from collections import defaultdict
from contextlib import suppress
from functools import lru_cache
from pathlib import Path


def composed(name: str | Path) -> str:
    """With each accent joined to its letter, as it is typed. macOS stores the two apart."""
    return unicodedata.normalize("NFC", str(name))


def joined(characters: str) -> str:
    """Composed only if an accent lies apart, so that an ohm sign does not become an omega."""
    return min(characters, composed(characters), key=len)


def folded(name: str | Path) -> str:
    return composed(composed(name).casefold())


def path_from(folder: Path, name: str | os.PathLike[str]) -> Path:
    """The file that is meant by a path in a recipe, a study or a manifest: the very one, or else
    the only one that differs from it just in case, in stored accents or in its slashes."""
    path = folder / os.path.expanduser(name)  # noqa: PTH111 - Path raises on an unknown user
    if os.path.lexists(path):
        return path
    found = Path()
    with suppress(OSError, ValueError):  # whoever opens it will say what is wrong
        for part in Path(str(path).replace("\\", "/")).parts:
            if not os.path.lexists(found / part):
                (part,) = _listing(found.absolute(), found.stat().st_mtime_ns).get(folded(part), [])
            found /= part
        return found
    return path


@lru_cache(maxsize=256)
def _listing(folder: Path, version: int) -> dict[str, list[str]]:
    names = defaultdict(list)
    for file in folder.iterdir():
        names[folded(file.name)].append(file.name)
    return names
