#!/usr/bin/env python3
"""Runs gmpress beside its peers on the same text, and prints ratios. Linux or macOS.

    micromamba create -p ./peers -c conda-forge pandoc weasyprint typst=0.15
    PATH="$PWD/peers/bin:$PATH" scripts/benchmark.py [SOURCE]

Each time is the median of several runs. Only ratios within one run mean anything.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
RUNS = 7
EDITS = 500


class Cost(NamedTuple):
    seconds: float
    cores: float
    megabytes: float


def measure(*command: object, runs: int = RUNS) -> Cost:
    costs = []
    for _ in range(runs):
        shutil.rmtree("out", ignore_errors=True)
        started = time.perf_counter()
        child = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - started
        if status != 0:
            sys.exit(f"failed: {' '.join(map(str, command))}")
        peak = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
        costs.append(Cost(seconds, (usage.ru_utime + usage.ru_stime) / seconds, peak))
    return Cost(*map(statistics.median, zip(*costs)))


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


def endless() -> dict:
    """More states than any limit allows."""
    names = [f"Lever {n}" for n in range(40)]
    return {
        "title": "Levers",
        "state": [{"label": name, "start": False} for name in names],
        "anywhere": [{"title": f"Pull {name}", "set": {name: True}} for name in names],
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


def report(work: str, ratio: str, detail: str) -> None:
    print(f"{work:<44}{ratio:<18}{detail}", flush=True)


def against(one: Cost, other: Cost) -> str:
    return f"{one.seconds * 1000:.0f} ms against {other.seconds * 1000:.0f} ms"


def run(gmpress: Path, source: Path) -> None:
    text = subprocess.check_output([gmpress, "extract", source, "--format", "markdown"], text=True, stderr=subprocess.DEVNULL)
    Path("same.md").write_text(text)
    kit = measure(gmpress, "build", "same.md")
    peer = measure("pandoc", "same.md", "--toc", "--pdf-engine=weasyprint", "-o", "peer.pdf")
    report("Whole kit, against pandoc and WeasyPrint", f"{peer.seconds / kit.seconds:.1f}× faster", against(kit, peer))

    subprocess.run([gmpress, "templates", "t", "--source", "same.md"], check=True, stderr=subprocess.DEVNULL)
    shutil.copy("t/data/booklet.json", "t/data.json")
    shutil.copy("t/data/look.json", "t/look.json")
    fonts = ["--ignore-system-fonts", "--ignore-embedded-fonts", "--font-path", ROOT / "fonts"]
    booklet = measure(gmpress, "build", "same.md", "--only", "booklet")
    typst = measure("typst", "compile", *fonts, "--no-pdf-tags", "t/booklet.typ")
    report("Booklet, against the Typst CLI", f"{booklet.seconds / typst.seconds:.2f}× the time", against(booklet, typst))

    check = measure(gmpress, "check", "same.md")
    report("Check, against a build", f"{check.seconds / kit.seconds:.2f}× the time", against(check, kit))

    seconds, early, late = watch(gmpress, text)
    report("One-word edit in watch, against a build", f"{seconds / kit.seconds:.2f}× the time", against(kit._replace(seconds=seconds), kit))
    report(f"Memory after {EDITS} edits, against 50", f"{late / early:.2f}×", f"{late:.0f} MB against {early:.0f} MB")

    small, large = (measure(gmpress, "build", write(f"{size}.json", scenario(size)), runs=3) for size in (20, 200))
    report("200 locations and cards, against 20", f"{large.seconds / small.seconds:.1f}× the time", against(large, small))
    search = measure(gmpress, "check", "--strict", "200.json", runs=3)
    rendering = large._replace(seconds=large.seconds - search.seconds)
    report("Searching those 200, against rendering", f"{search.seconds / rendering.seconds:.2f}× the time", against(search, rendering))
    stopped = measure(gmpress, "check", write("endless.json", endless()), runs=1)
    report("A search that stops at its limit", "", f"{stopped.seconds:.1f} s, {stopped.megabytes:.0f} MB")

    Path("many").mkdir()
    for number in range(100):
        Path(f"many/{number}.md").write_text(text.replace("**GM:** ", f"**GM:** {number} ").replace("\n# ", f"\n# {number} "))
    many = measure(gmpress, "build", "many", runs=1)
    report("Memory for 100 scenarios, against one", f"{many.megabytes / kit.megabytes:.2f}×", f"{many.megabytes:.0f} MB against {kit.megabytes:.0f} MB, {many.cores:.1f} cores busy")
    deck = measure(gmpress, "build", write("deck.json", {"title": "Deck", "cards": cards(5000)}), runs=1)
    report("5,000 cards, with their key", "", f"{deck.seconds:.1f} s, {deck.megabytes:.0f} MB")


def main() -> None:
    if missing := [name for name in ("pandoc", "weasyprint", "typst") if not shutil.which(name)]:
        sys.exit(f"Not installed: {', '.join(missing)}.\n\n{__doc__}")
    source = Path(sys.argv[1] if len(sys.argv) > 1 else ROOT / "scenarios/night-train.md").resolve()
    built = subprocess.check_output(["cargo", "build", "--release", "--locked", "--message-format=json-render-diagnostics"], cwd=ROOT, text=True)
    gmpress = next(filter(None, (json.loads(line).get("executable") for line in built.splitlines())))
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        run(Path(gmpress), source)


if __name__ == "__main__":
    main()
