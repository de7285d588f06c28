"""The data directory's layout and permissions, and the files that no command may overwrite."""

from contextlib import suppress
from pathlib import Path

from adapters.files.output_files import PRIVATE_DIRECTORY_MODE, restrict_to_owner
from adapters.stores.sqlite_file import is_database_file, list_database_files
from bot.settings import ENV_FILE, Settings
from engine.common.errors import EchoesError

DATABASE_NAME = "echoes.db"
ATTACHMENTS_NAME = "attachments"
_CACHE_NAMES = (ATTACHMENTS_NAME, "knowledge", "puzzle-index.json")


def secure_data_directory(directory: Path) -> None:
    """Create `directory` with mode 700. One that also contains the user's other files keeps its mode."""
    # With Firestore it holds only caches, so it may be read-only. SQLite reports its own errors.
    with suppress(OSError):
        directory.mkdir(PRIVATE_DIRECTORY_MODE, parents=True, exist_ok=True)
        for name in _CACHE_NAMES:
            restrict_to_owner(directory / name)
        names = (path.name for path in directory.iterdir())
        if all(name in _CACHE_NAMES or name.startswith(DATABASE_NAME) for name in names):
            restrict_to_owner(directory)


def check_output_path(output_path: Path, settings: Settings) -> None:
    """Reject a path that is, or links to, a database file or `.env`. Call it before opening the store."""
    protected_files = [*list_database_files(settings.data_dir / DATABASE_NAME), ENV_FILE.resolve()]
    for file in protected_files:
        is_link = output_path.exists() and file.exists() and output_path.samefile(file)
        if is_link or output_path.resolve().is_relative_to(file):
            raise EchoesError(f"Writing to {output_path} would destroy {file}. Choose another path.")
    if is_database_file(output_path):
        raise EchoesError(f"Writing to {output_path} would destroy a SQLite database. Choose another path.")
