#!/usr/bin/env python3
"""Redraws the pictures in docs/images from the manual's own examples.

    scripts/draw-docs.py [NAME ...]

It needs Poppler, ImageMagick, pandoc, Chromium with its driver, and Selenium. GMPRESS names the program to use.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

ROOT = Path(__file__).resolve().parent.parent
GMPRESS = os.environ.get("GMPRESS", "gmpress")
THEMES = ["storybook", "modern", "parchment", "dossier", "starship", "ink-saver", "large-print"]
ICE_ROAD, NIGHT_TRAIN, FOUNDRY = (ROOT / "scenarios" / name for name in ("ice-road.yaml", "night-train.md", "bell-foundry.md"))
NUMBERS = count()


def run(*command: object) -> str:
    return subprocess.run(list(map(str, command)), check=True, capture_output=True, text=True).stdout


def example(page: str, language: str, name: str) -> Path:
    """Saves a page's first example in this language."""
    text = next((ROOT / "docs").glob(f"*/{page}.md")).read_text()
    Path(name).write_text(text.split(f"```{language}\n")[1].split("```")[0])
    return Path(name)


def kit(source: Path, *flags: str, command: str = "build") -> Path:
    out = Path(f"out-{next(NUMBERS)}")
    run(GMPRESS, command, source, "-o", out, *flags)
    return out / source.stem


def page(pdf: Path, which: int | str = 1, trim: bool = False) -> str:
    """Draws a page, given by its number or as the last that matches a pattern. `trim` keeps just its text."""
    if isinstance(which, str):
        texts = run("pdftotext", pdf, "-").split("\f")
        which = max(number for number, text in enumerate(texts, 1) if re.search(which, text, re.S | re.I))
    name = f"page-{next(NUMBERS)}"
    run("pdftoppm", "-png", "-singlefile", "-r", 130, "-f", which, pdf, name)
    if trim:
        cut = ["-gravity", "north", "-crop", "100x92%+0+0", "+repage", "-trim", "+repage"]
        run("convert", f"{name}.png", *cut, "-bordercolor", "white", "-border", 30, f"{name}.png")
    return f"{name}.png"


def card(source: Path, file: str = "players/cards.pdf", number: int = 1, *flags: str) -> str:
    return page(kit(source, "--card-layout", "single", *flags) / file, number)


def themes() -> Iterator[str]:
    kits = [kit(ICE_ROAD, "--theme", theme, "--only", "booklet,cards", "--card-layout", "single") for theme in THEMES]
    for file, which in (("gm/booklet.pdf", 1), ("gm/booklet.pdf", "forge is banked"), ("players/cards.pdf", 4)):
        yield from (page(own / file, which) for own in kits)


def shop_window() -> Iterator[str]:
    road, train = kit(ICE_ROAD, "--also", "cut-outs"), kit(NIGHT_TRAIN, "--theme", "dossier")
    yield from (page(road / "gm/booklet.pdf", number) for number in (1, 4))
    yield page(road / "players/cut-outs.pdf")
    yield page(kit(FOUNDRY, "--theme", "parchment") / "gm/booklet.pdf")
    yield from (page(train / "gm/booklet.pdf", which) for which in (1, "Exits"))
    yield page(kit(ROOT / "scripts/props.yaml") / "players/handouts.pdf")
    yield page(kit(ICE_ROAD, "--theme", "modern") / "gm/booklet.pdf")


def props() -> Iterator[str]:
    handouts = kit(ROOT / "scripts/props.yaml") / "players/handouts.pdf"
    yield from (page(handouts, number, trim=True) for number in range(1, 7))


def maps() -> Iterator[str]:
    hexes = {"0101": "Pine wood", "0201": "Black hills", "0301": "Old tower", "0102": "Reed marsh", "0202": "Ford village", "0302": "Long lake"}
    rooms = ["Great hall", "Kitchen", "Cellar", "Chapel", "Library", "Crypt"]
    chain = lambda names: "connections:\n" + "".join(f"- {{ from: {a}, to: {b} }}\n" for a, b in zip(names, names[1:]))
    Path("keep.yaml").write_text(f"title: The Keep\nlocations: {[{'name': name} for name in rooms]}\n{chain(rooms)}")
    places = [{"name": name, "hex": number} for number, name in hexes.items()]
    Path("marches.yaml").write_text(f"title: The Marches\nlocations: {places}\n{chain(list(hexes.values()))}")
    sources = (ICE_ROAD, NIGHT_TRAIN, Path("keep.yaml"), Path("marches.yaml"))
    yield from (page(kit(source, "--only", "map") / "players/map.pdf") for source in sources)


def starter(name: str, *flags: str) -> Path:
    run(GMPRESS, "new", name, *flags)
    return Path(f"{name}.md")


def dice() -> Iterator[str]:
    pie = kit(starter("pie", "--kind", "mystery"))
    yield from (page(pie / "gm/booklet.pdf", which) for which in ("only of pastry", "Lost by"))
    yield page(pie / "gm/clue-sheet.pdf", trim=True)


def install() -> Iterator[str]:
    trial = kit(starter("trial"))
    yield from (page(trial / "gm/booklet.pdf", 1), page(trial / "gm/booklet.pdf", 4), page(trial / "players/cards.pdf"))


def mill() -> Path:
    source = example("tutorial", "markdown", "mill.md")
    source.write_text(source.read_text().replace("Spend: 3", "Spend: 2"))
    return source


def tutorial() -> Iterator[str]:
    booklet = kit(mill()) / "gm/booklet.pdf"
    yield from (page(booklet), page(booklet, "wheel groans"), card(mill()))


def toll_bridge() -> Iterator[str]:
    booklet = kit(example("format", "yaml", "toll.yaml")) / "gm/booklet.pdf"
    yield from (page(booklet), page(booklet, "Run the game.*Hours left"), page(booklet, "striped pole"))


def notes() -> Iterator[str]:
    source = example("notes", "markdown", "notes.md")
    own = kit(source)
    yield from (page(own / "gm/booklet.pdf"), card(source, "gm/creature-cards.pdf"), page(own / "players/handouts.pdf", trim=True))


def secrets() -> Iterator[str]:
    source = example("secrets", "markdown", "boot.md")
    yield from (card(source), page(kit(source, "--paper", "a5") / "gm/booklet.pdf", "wheel pit", trim=True))


def obsidian() -> Iterator[str]:
    yield page(kit(example("obsidian", "markdown", "note.md"), "--paper", "a5") / "gm/booklet.pdf")


def homebrewery() -> Iterator[str]:
    source, theme = example("homebrewery", "markdown", "brew.md"), ("--theme", "parchment")
    yield from (page(kit(source, *theme, "--paper", "a5") / "gm/booklet.pdf"), card(source, "gm/creature-cards.pdf", 1, *theme))


def word() -> Iterator[str]:
    run("pandoc", example("notes", "markdown", "notes.md"), "-o", "mill.docx")
    yield page(kit(Path("mill.docx"), "--theme", "modern") / "gm/booklet.pdf")


def spreadsheets() -> Iterator[str]:
    yield from (card(example("spreadsheets", "csv", "loot.csv"), "players/cards.pdf", number) for number in (1, 2))


def importing() -> Iterator[str]:
    yield page(next(kit(ROOT / "scenarios/overland.md").glob("*/reference.pdf")))


def printing() -> Iterator[str]:
    road = kit(ICE_ROAD, "--paper", "letter")
    yield from (page(road / file) for file in ("gm/print-list.pdf", "gm/state-sheet.pdf", "players/cards.pdf"))


def publishing() -> Iterator[str]:
    lulu = kit(NIGHT_TRAIN, "--paper", "6x9in", "--for", "lulu", command="publish") / "publish/lulu"
    yield from (page(lulu / "cover.pdf"), page(lulu / "interior.pdf", 4), page(lulu / "interior.pdf", 5))


def rules_of_play() -> Iterator[str]:
    booklet = kit(ICE_ROAD) / "gm/booklet.pdf"
    yield from (page(booklet, which) for which in (4, 5))


def pictures() -> Iterator[str]:
    run("convert", page(kit(ICE_ROAD) / "gm/booklet.pdf"), "-gravity", "south", "-crop", "100x42%+0+150", "+repage", "ice.png")
    text = "The road runs out over the ice, and the lamps go with it. " * 5
    shown = "".join(f"{text}\n\n![](ice.png){size}\n\n" for size in ("", "{width=50%}", "{.wide}"))
    Path("sizes.md").write_text(f"# The Crossing\n\n{shown}")
    yield page(kit(Path("sizes.md")) / "gm/booklet.pdf")


def templates() -> Iterator[str]:
    Path("mine").mkdir()
    example("templates", "typst", "mine/map.typ")
    yield from (page(kit(NIGHT_TRAIN, "--only", "map", *flags) / "players/map.pdf") for flags in ([], ["--templates", "mine"]))


def preview() -> Iterator[str]:
    watch = subprocess.Popen([GMPRESS, "watch", ICE_ROAD, "--serve", "--port", "0"], stderr=subprocess.PIPE, text=True)
    address = next(line for line in watch.stderr if line.startswith("Preview at")).split()[-1]
    next(line for line in watch.stderr if line.startswith("Built"))
    options = webdriver.ChromeOptions()
    flags = "--headless --disable-background-networking --disable-component-update --disable-sync --window-size=1280,1000"
    for flag in flags.split() + ["--no-sandbox"] * (os.geteuid() == 0):
        options.add_argument(flag)
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as browser:
        browser.get(f"{address}#gm/booklet.pdf@4.045")
        WebDriverWait(browser, 30).until(lambda _: browser.find_element("css selector", ".page:nth-child(4) img").is_displayed())
        browser.save_screenshot("preview.png")
    watch.terminate()
    yield "preview.png"


# Each picture's pages, how many stand in a row, and the box that each is fitted into.
PICTURES: dict[str, tuple[Callable[[], Iterator[str]], int, str]] = {
    "kit": (shop_window, 4, "440x"),
    "themes": (themes, 7, "270x"),
    "props": (props, 3, "560x560"),
    "maps": (maps, 2, "640x640"),
    "format": (toll_bridge, 3, "x560"),
    "rules-of-play": (rules_of_play, 3, "x620"),
    "preview": (preview, 1, "1280x"),
    **{draw.__name__: (draw, 3, "800x560>") for draw in (dice, install, tutorial, notes, secrets, obsidian, homebrewery, word,
                                                        spreadsheets, importing, printing, publishing, pictures, templates)},
}


def main() -> None:
    for name in sys.argv[1:] or PICTURES:
        draw, columns, box = PICTURES[name]
        with tempfile.TemporaryDirectory() as work:
            os.chdir(work)
            fitted = [f"{file}[{box}]" for file in draw()]
            run("montage", *fitted, "-tile", f"{min(columns, len(fitted))}x", "-geometry", "+8+8", "-background", "#4a4540", "all.png")
            run("convert", "all.png", "-strip", "+dither", "-colors", 256, f"PNG8:{ROOT}/docs/images/{name}.png")
            os.chdir(ROOT)


if __name__ == "__main__":
    main()
