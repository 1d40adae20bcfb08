#!/usr/bin/env python3
"""Runs gmpress beside its peers on the same text, and prints ratios. Linux or macOS.

    micromamba create -p ./peers -c conda-forge pandoc weasyprint
    cargo build --release
    PATH="$PWD/peers/bin:$PATH" scripts/benchmark.py target/release/gmpress [--against OTHER] [SOURCE ...]

Each time is the median of several runs, and the commands that are compared take turns. Only ratios within one run mean
anything.
"""

import argparse
import csv
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
RUNS = 21
EDITS = 300


class Cost(NamedTuple):
    seconds: float
    cores: float
    megabytes: float


def measure(*command: object) -> Cost:
    shutil.rmtree("out", ignore_errors=True)
    started = time.perf_counter()
    child = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    seconds = time.perf_counter() - started
    if status != 0:
        sys.exit(f"failed: {' '.join(map(str, command))}")
    peak = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Cost(seconds, (usage.ru_utime + usage.ru_stime) / seconds, peak)


def compare(*commands: list, runs: int = RUNS) -> list[Cost]:
    rounds = [[measure(*command) for command in commands] for _ in range(runs)]
    return [Cost(*map(statistics.median, zip(*costs))) for costs in zip(*rounds)]


def write(name: str, source: dict) -> str:
    Path(name).write_text(json.dumps(source))
    return name


def cards(count: int) -> list[dict]:
    text = "The ledger for week {} lists lamp oil, rope and a sum paid to nobody. The last page is torn out."
    return [{"title": f"Ledger {n}", "text": text.format(n), "task": "Who was paid?", "answer": "The clerk."} for n in range(count)]


def scenario(size: int) -> dict:
    """A chain of places with a card at each, some locked doors and a dozen state entries."""
    supplies, flags = ["Lamps", "Ropes", "Coins"], [f"Seal {n} broken" for n in range(8)]
    state = [{"label": "Hours left", "kind": "clock", "start": 12}]
    state += [{"label": name, "kind": "resource", "start": 3} for name in supplies]
    state += [{"label": name, "kind": "flag", "start": False} for name in flags]
    locations = [
        {
            "name": f"Gallery {n}",
            "read_aloud": f"Water drips from arch {n} into a basin worn smooth by years.",
            "gm": f"The ledger lies behind loose stone {n}. Anyone who looks will find it.",
            "choices": [{
                "title": f"Search gallery {n}",
                "ask": "Who holds the light?",
                "spend": {"Hours left": 1} | ({supplies[n % 3]: 1} if n % 5 == 4 else {}),
                "set": {flags[n % 8]: True},
                "reveal": [f"Ledger {n}"],
                "result": "The stone comes away.",
            }],
        }
        for n in range(size)
    ]
    locations[-1]["choices"].append({"title": "Leave", "requires": " and ".join(f"{flag} is true" for flag in flags), "closure": "Out"})
    connections = [
        {"from": f"Gallery {n - 1}", "to": f"Gallery {n}", "label": "A low door"} | ({"requires": f"{flags[n % 8]} is true"} if n % 10 == 9 else {})
        for n in range(1, size)
    ]
    endings = [{"title": "Out", "text": "Daylight."}, {"title": "Lost", "text": "Darkness."}]
    return {"title": "Galleries", "state": state, "locations": locations, "connections": connections, "cards": cards(size), "endings": endings}


def bestiary(count: int) -> str:
    block = (
        "### Cave Newt {n}\n\nIt waits under the ledge, and takes whatever falls.\n\n"
        "**Cave Newt {n}:** AC 7 [12], HD 2 (9hp), Att 1 × bite (1d6), THAC0 18 [+1], MV 90' (30'), "
        "SV D12 W13 P14 B15 S16, ML 7, AL Neutral, XP 20\n\n"
    )
    Path(f"newts-{count}.md").write_text("# Newts\n\n## Bestiary\n\n" + "".join(block.format(n=n) for n in range(count)))
    return f"newts-{count}.md"


def spells(count: int) -> list[list[str]]:
    text = "A spark leaps to a creature that you can see, and stings it for {} rounds. It then goes out. "
    rows = [[f"Spark {n}", str(n % 9 + 1), "Evocation", "60 feet", text.format(n) * (1 + n % 6)] for n in range(count)]
    return [["Name", "Level", "School", "Range", "Description"], *rows]


def sheet(count: int) -> str:
    with open(f"spells-{count}.csv", "w", newline="") as file:
        csv.writer(file).writerows(spells(count))
    return f"spells-{count}.csv"


def workbook(count: int) -> str:
    """Spells, and a second sheet of 27 columns with no header."""
    wide = [row + [f"{row[0]} {column}" if column % 3 else "yes" for column in range(22)] for row in spells(count)[1:]]
    space = 'xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0" xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0" xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0"'
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    tables = ""
    for name, rows in (("Spells", spells(count)), ("Working", wide)):
        lines = "".join(f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in rows)
        tables += f'<table:table table:name="{name}">{lines}</table:table>'
    with zipfile.ZipFile("spells.ods", "w") as file:
        file.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        file.writestr("content.xml", f"<office:document-content {space}><office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body></office:document-content>")
    return "spells.ods"


def mystery(keeps_state: bool) -> dict:
    """Twenty places with a roll at each, a clock, and twelve clues to four conclusions. It may have flags and supplies too."""
    source = scenario(20) | {"cards": cards(12)}
    for number, place in enumerate(source["locations"]):
        search = place["choices"][0]
        found = {"reveal": [f"Ledger {number % 12}"], "set": search.pop("set")}
        del search["reveal"]
        search["roll"] = "2d6"
        search["outcomes"] = [{"range": "6-"}, {"range": "7-9", "add": {"Hours left": -1}} | found, {"range": "10+"} | found]
    source["conclusions"] = [{"title": f"Truth {n}", "clues": [f"Ledger {3 * n + k}" for k in range(3)], "needs": 1 if keeps_state else 2} for n in range(4)]
    if not keeps_state:
        del source["state"][1:]
        for place in source["locations"]:
            place["choices"][0]["spend"] = {"Hours left": 1}
            for outcome in place["choices"][0]["outcomes"]:
                outcome.pop("set", None)
        for path in source["connections"]:
            path.pop("requires", None)
        source["locations"][-1]["choices"][-1]["requires"] = " and ".join(f"has Truth {n}" for n in range(4))
    return source


def levers(count: int, roll: bool = False) -> dict:
    """Two to the power of `count` states."""
    names = [f"Lever {n}" for n in range(count)]

    def pull(name: str) -> dict:
        pulled = {"set": {name: True}}
        return {"roll": "d6", "outcomes": [{"range": "1-2"}, {"range": "3-6"} | pulled]} if roll else pulled

    return {
        "title": "Levers",
        "state": [{"label": name, "start": False} for name in names],
        "anywhere": [{"title": f"Pull {name}"} | pull(name) for name in names],
        "endings": [{"title": "Open", "text": "It opens.", "requires": " and ".join(f"{name} is true" for name in names)}],
    }


def watch(gmpress: Path, text: str) -> tuple[float, float, float]:
    """The median seconds from a save to the rebuilt kit, and megabytes after 50 edits and after all."""
    before, marker, after = text.partition("**GM:** ")
    Path("watched.md").write_text(text)
    child = subprocess.Popen([gmpress, "watch", "watched.md"], stderr=subprocess.PIPE, text=True)
    built = (line for line in child.stderr if line.startswith("Built"))
    next(built)
    times, sizes = [], []
    for edit in range(EDITS):
        Path("saving").write_text(f"{before}{marker}Word{edit} {after}")
        started = time.perf_counter()
        os.replace("saving", "watched.md")
        next(built)
        times.append(time.perf_counter() - started)
        if edit in (49, EDITS - 1):
            sizes.append(int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(child.pid)])) / 1e3)
    child.terminate()
    return statistics.median(times), *sizes


def report(work: str, one: Cost, other: Cost | None = None) -> None:
    """Prints what `one` took, and its share of the other's time."""
    took = f"{one.seconds * 1000:.0f} ms, {one.megabytes:.0f} MB"
    if other:
        share = one.seconds / other.seconds
        took = f"{share:.2f}× the time ({1 / share:.1f}× as fast): {took}; {other.seconds * 1000:.0f} ms, {other.megabytes:.0f} MB"
    print(f"{work:<56}{took}", flush=True)


def speed(gmpress: Path, others: list[Path], source: Path) -> None:
    print(source.name)
    text = subprocess.check_output([gmpress, "extract", source, "--format", "markdown"], text=True, stderr=subprocess.DEVNULL)
    Path("same.md").write_text(text)
    peers = ["pandoc", "same.md", "--toc", "--pdf-engine=weasyprint", "-o", "peer.pdf"]
    kit, peer, check, *rivals = compare(
        [gmpress, "build", "same.md"], peers, [gmpress, "check", "same.md"], *([other, "build", "same.md"] for other in others)
    )
    report("  Whole kit, against pandoc and WeasyPrint", kit, peer)
    for other, cost in zip(others, rivals):
        report(f"  Whole kit, against {other.name}", kit, cost)
    report("  Check, against a build", check, kit)
    seconds, early, late = watch(gmpress, text)
    report("  A one-word edit in watch, against a build", Cost(seconds, 0, late), kit)
    print(f"  Memory after {EDITS} edits is {late / early:.2f}× that after 50")


def search(gmpress: Path, others: list[Path]) -> None:
    for keeps_state, work in ((False, "Checking 20 rolls and 12 clues, against their layout"), (True, "The same with 8 flags and 3 supplies")):
        write("mystery.json", mystery(keeps_state))
        check, build = compare([gmpress, "check", "mystery.json"], [gmpress, "build", "mystery.json"], runs=3)
        report(work, check, build._replace(seconds=build.seconds - check.seconds))
    write("plain.json", levers(18))
    for other in others:
        report(f"A search without dice, against {other.name}", *compare(*([own, "check", "plain.json"] for own in (gmpress, other)), runs=5))
    report("A million states with dice", measure(gmpress, "check", "--max-states", 1_100_000, write("dice.json", levers(20, roll=True))))
    report("A search that stops at its limit", measure(gmpress, "check", write("endless.json", levers(40))))


def processor_time(cost: Cost) -> Cost:
    return cost._replace(seconds=cost.seconds * cost.cores)


def growth(gmpress: Path) -> None:
    """Compares processor time, since a small kit spreads over the cores better than one long book."""
    places = lambda count: write(f"{count}.json", scenario(count))
    for things, source in (("locations and cards", places), ("creatures", bestiary), ("rows of spells", sheet)):
        counts = (20, 200, 2000)
        builds = [[gmpress, "build", source(count), "--max-pages", 5000] for count in counts]
        costs = dict(zip(counts, map(processor_time, compare(*builds, runs=5))))
        for count in (200, 2000):
            report(f"{count:,} {things}, against {count // 10}", costs[count], costs[count // 10])
    costs = compare([gmpress, "build", workbook(361)], [gmpress, "build", ROOT / "scenarios/night-train.md", "-o", "out"], runs=3)
    report("A workbook of 361 spells, against a kit", *map(processor_time, costs))


def size(gmpress: Path) -> None:
    (small,) = compare([gmpress, "build", write("20.json", scenario(20))], runs=3)
    report("1,000 locations and cards", measure(gmpress, "build", write("1000.json", scenario(1000))))
    report("5,000 cards, with their key", measure(gmpress, "build", write("deck.json", {"title": "Deck", "cards": cards(5000)})))
    Path("many").mkdir()
    for number in range(30):
        write(f"many/{number}.yaml", scenario(20) | {"title": f"Galleries {number}"})
    report("A folder of 30 scenarios, against one", measure(gmpress, "build", "many"), small)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    path = lambda text: Path(text).resolve()
    parser.add_argument("gmpress", type=path)
    parser.add_argument("--against", type=path, action="append", default=[], help="another build of gmpress")
    parser.add_argument("sources", type=path, nargs="*", help="more scenarios to time")
    given = parser.parse_intermixed_args()
    if missing := [name for name in ("pandoc", "weasyprint") if not shutil.which(name)]:
        parser.error(f"not installed: {', '.join(missing)}")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for source in [ROOT / "scenarios/night-train.md", *given.sources]:
            speed(given.gmpress, given.against, source)
        search(given.gmpress, given.against)
        growth(given.gmpress)
        size(given.gmpress)


if __name__ == "__main__":
    main()
