"""The release's bots and the examples in its docs, run against the new server."""

import re
import sys
from pathlib import Path

from twister_client import Client

from .checks import expect
from .cluster import Node
from .processes import output

ID = r"[0-9a-f-]{36}"
VERDICT = r"(Won|Lost|Drawn): \d+-\d+ \(\w+\)\."
PRINTED_BY_CURL = {
    "accounts.md": r"twister_\S+\n",
    "configuration.md": r"(?s).*\ntwister_tables \d+\n.*",
    "protocol.md": rf"{ID}\n",
    # The entrants, the start, four lines of standings under their headings, and six links.
    "tournaments.md": (
        rf'1\n2\n3\n4\n"playing"\n.*\n(\d,.*greedy.*\n){{4}}(.+ /tournaments/{ID}#key=\S+\n){{6}}'
    ),
}


async def run_bots(release: Path, old: Path, node: Node) -> None:
    url = f"TWISTER_URL={node.url}"
    runner = release / "clients/python/examples/runner.py"
    printed = await output("env", url, sys.executable, runner, "--against", "random")
    _match("the Python bot", printed, rf"Playing seat 0 .*\n{VERDICT}\n")

    [program] = _examples(release / "docs/python.md", "python", node)
    printed = await output(sys.executable, "-c", program)
    _match("python.md", printed, r"(\[\d+, \d+\]\n){10}")

    printed = await output("env", url, release / "target/debug/examples/runner")
    _match("the Rust bot", printed, r"Watch at .*\nOutcome \{.*\}\n")

    async with Client(node.url) as host:
        await host.guest("Host")
        table = await host.create_table(play=False, bots=["random"], bot_pace_ms=0)
    printed = await output("env", url, old, "bot", table["id"])
    _match("twister bot", printed, rf"Playing seat \d .*\n{VERDICT}\n")


async def run_curl_examples(release: Path, node: Node) -> None:
    scripts = {
        page.name: "".join(it for it in _examples(page, "sh", node) if re.search("curl |call ", it))
        for page in [release / "README.md", *(release / "docs").glob("*.md")]
    }
    pages = {name for name, script in scripts.items() if script}
    expect(pages == set(PRINTED_BY_CURL), f"the pages that use curl are {pages}")
    for name, pattern in PRINTED_BY_CURL.items():
        # A server is running already.
        script = re.sub(r"(?m)^twister serve .*$", "", scripts[name])
        bash = ["env", "no_proxy=*", "bash", "-euo", "pipefail", "-c", script]
        _match(name, await output(*bash, folder=release), pattern)


def _examples(page: Path, language: str, node: Node) -> list[str]:
    """The page's blocks of code, with the node's addresses in place of the usual ones."""
    text = page.read_text("utf-8")
    text = text.replace("127.0.0.1:8080", node.address).replace("127.0.0.1:9090", node.metrics)
    return re.findall(rf"(?s)```{language}\n(.*?)```", text)


def _match(program: str, printed: str, pattern: str) -> None:
    expect(re.fullmatch(pattern, printed), f"{program} printed:\n{printed}")
