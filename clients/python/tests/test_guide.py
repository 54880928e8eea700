"""The guide's example, run as the guide says."""

import asyncio
import re
import sys
from uuid import uuid4

import pytest
from harness import ENVIRONMENT, ROOT, found, start_with

EXAMPLE = ROOT / "clients/python/examples/runner.py"
VERDICT = r"(Won|Lost|Drawn): (\d+)-(\d+) \(\w+\)\.\n"


@pytest.fixture
async def start(server):
    """Starts a bot's file with some flags."""
    processes = []

    async def start(*flags, file=EXAMPLE, **variables):
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, file, *flags),
            env=ENVIRONMENT | {"TWISTER_URL": server.url} | variables,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
        )
        processes.append(process)
        return process

    yield start
    for process in processes:
        if process.returncode is None:
            process.kill()
            await process.communicate()


async def printed(process):
    out, err = await process.communicate()
    assert process.returncode == 0, err.decode()
    return out.decode()


def test_the_guide_shows_the_example_as_it_is():
    guide = (ROOT / "docs/writing-a-bot.md").read_text(encoding="utf-8")
    assert f"```python\n{EXAMPLE.read_text()}```" in guide


async def test_the_example_plays_a_whole_duel(start, guest):
    text = await printed(await start("--against", "random"))
    table, _, *scores = re.fullmatch(rf"Playing seat 0 at .*/(\S+)\n{VERDICT}", text).groups()
    result = (await (await guest("Ada")).table(table))["result"]
    assert result["scores"] == list(map(int, scores))


async def test_the_reference_pages_program_plays_its_ten_games(server, start, tmp_path):
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    program = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    assert "http://127.0.0.1:8080" in program
    program = program.replace("http://127.0.0.1:8080", server.url).replace('"duel"', '"arena"')
    (tmp_path / "many.py").write_text(program)
    assert len((await printed(await start(file=tmp_path / "many.py"))).splitlines()) == 10


async def test_one_example_challenges_another_that_serves(start, guest):
    ada = await guest("Ada")
    await ada.register("Ada", "correct horse")
    await start("--serve", TWISTER_TOKEN=(await ada.create_bot("Golem"))["token"])
    flags = ("--challenge", "Golem", "--scenario", "arena", "--name", "Ada")
    text = await printed(await start(*flags, TWISTER_PASSWORD="correct horse"))
    assert re.fullmatch(rf"Challenged Golem\.\n{VERDICT}", text)
    assert len(await ada.my_tables("finished")) == 1


async def test_examples_play_a_tournament_through_a_crash(server, start, guest):
    olga = await guest("Olga")
    tournament = await found(olga)
    entrants = [await start("--tournament", tournament, "--name", name) for name in "AB"]
    await start_with(olga, tournament, checked_in=2)
    await server.restart()
    texts = await asyncio.gather(*map(printed, entrants))
    standings = (await olga.tournament(tournament))["standings"]
    assert [line["games"] for line in standings] == [2, 2]
    lines = [f"{line['place']}. {line['name']}: {line['points']:g}\n" for line in standings]
    assert texts == ["".join(lines)] * 2


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        (["--against", "oracle"], "unknown_bot"),
        (["--serve", "--token", "stale"], "unauthorized"),
        (["--serve", "--url", "localhost:{port}"], "not a server's address"),
        (["--challenge", "Nobody"], "unknown_account"),
    ],
)
async def test_a_mistake_gets_one_line_that_names_it(server, start, flags, complaint):
    process = await start(*(flag.format(port=server.port) for flag in flags))
    _, err = await process.communicate()
    assert process.returncode == 1
    assert complaint in err.decode()
    assert len(err.splitlines()) == 1


@pytest.mark.parametrize("flag", ["--table", "--tournament"])
async def test_a_link_in_place_of_an_id_is_named_as_the_mistake(server, start, flag):
    process = await start(flag, f"{server.url}/tables/{uuid4()}")
    _, err = await process.communicate()
    assert process.returncode == 2
    assert "is not an id, which is the last part of a link" in err.decode()
