"""A private lobby with its own rooms, its chat, a running game and an open table."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from .checks import expect
from .game import Game
from .players import Player


@dataclass
class Lobby:
    route: str
    key: str
    running: Game
    waiting: Game

    @classmethod
    async def begin(cls, host: Player, member: Player, content: Path) -> Self:
        lobby = await host.client.call("POST", "lobbies", {"name": "Cellar", "private": True})
        route = f"lobbies/{lobby['id']}"
        await host.client.call("POST", f"{route}/files", {"files": _read_files(content)})
        key = (await host.client.call("GET", f"{route}/invitation"))["key"]
        await member.client.call("POST", f"{route}/join", {"key": key})
        await member.client.call("POST", f"{route}/chat", {"text": "À demain"})
        running = await Game.open([host, member], f"{route}/tables", scenario="skirmish")
        await running.play(actions=5)
        waiting = await Game.open([host], f"{route}/tables", scenario="skirmish")
        return cls(route, key, running, waiting)

    async def admit(self, newcomer: Player) -> Game:
        """Uses the old invitation to chat and take the free seat, and gives a newly opened game."""
        await newcomer.client.call("POST", f"{self.route}/join", {"key": self.key})
        await newcomer.client.call("POST", f"{self.route}/chat", {"text": "Hello"})
        chat = await newcomer.client.call("GET", f"{self.route}/chat")
        said = [line["text"] for line in chat["lines"]]
        expect(said == ["À demain", "Hello"], f"the lobby's chat is {said}")
        await newcomer.client.join(self.waiting.table)
        self.waiting.players.append(newcomer)
        return await Game.open(self.waiting.players, f"{self.route}/tables", scenario="skirmish")


def _read_files(folder: Path) -> list[dict[str, str]]:
    return [{"name": file.name, "text": file.read_text("utf-8")} for file in folder.iterdir()]
