"""The two databases, backed up and restored as docs/operations.md says."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from .processes import output


class Sqlite:
    name = "SQLite"

    def __init__(self, folder: Path, twister: Path) -> None:
        self._folder = folder
        self._twister = twister
        self.url = f"sqlite:{folder}/twister.db"

    async def schema(self) -> str:
        with closing(sqlite3.connect(self._folder / "twister.db")) as database:
            return str(database.execute("SELECT sql FROM sqlite_schema").fetchall())

    async def back_up(self) -> None:
        await output(self._twister, "backup", self._folder / "backup.db", "--database", self.url)

    async def restore(self) -> None:
        shutil.copy(self._folder / "backup.db", self._folder / "restored.db")
        self.url = f"sqlite:{self._folder}/restored.db"


class Postgres:
    name = "Postgres"

    def __init__(self, folder: Path, url: str) -> None:
        self._dump = folder / "backup.dump"
        self.url = url

    async def schema(self) -> str:
        columns = """SELECT table_name, column_name FROM information_schema.columns
            WHERE table_schema = 'public' ORDER BY 1, 2"""
        return await output("psql", "--no-psqlrc", "--command", columns, self.url)

    async def back_up(self) -> None:
        await output("pg_dump", "--format=custom", "--file", self._dump, self.url)

    async def restore(self) -> None:
        await output("createdb", "--maintenance-db", self.url, "restored")
        self.url = f"{self.url.rpartition('/')[0]}/restored"
        await output("pg_restore", "--dbname", self.url, self._dump)


Database = Sqlite | Postgres
