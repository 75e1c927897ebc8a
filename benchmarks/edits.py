"""How soon other edits show, on an input and on one ten times as large."""

import re
import shutil

from books import book, tables
from live import save_to_page
from rulewright import pipeline
from rulewright.emit.present.book_outline import rulebook
from shipped_games import BASE_GAMES
from timing import RULEWRIGHT, cold, heading, median, row, run, seconds, versus, versus_heading


def true_pages(scratch):
    """`serve`, from a save to the true page, beside a cold build of that game's books."""

    def timed(work, folder, file, edit):
        taken, text = cold(folder, "build", "--only", "books", runs=1), (folder / file).read_text()
        ours = save_to_page(folder, file, [edit(text, times) for times in range(1, 6)])
        versus(f"`serve`, to the true page: {work}", ours, taken, "its books, cold", 1 / 10)

    versus_heading()
    for chapters in (6, 60):
        book(folder := scratch / f"pages-{chapters}", chapters)
        timed(f"{chapters} chapters", folder, f"c{chapters // 2}.md", _with_words)
    for count in (100, 1000):
        tables(folder := scratch / f"tables-{count}", count)
        name = f"name: T{count // 2}\n"
        timed(
            f"{count:,} tables",
            folder,
            "tables.yaml",
            lambda text, times, name=name: text.replace(name, f"{name}    text: Note {times}.\n"),
        )
    for source in BASE_GAMES:
        game = shutil.copytree(source, scratch / f"live-{source.name}")
        timed(source.name, game, _longest_chapter(game), _with_words)


def _longest_chapter(folder):
    outline = rulebook(pipeline.load(folder).value.game, "a4")
    files = (one.chapter.file for one in outline.sections if one.chapter and one.chapter.file)
    return max(files, key=lambda file: (folder / file).stat().st_size)


def _with_words(text, times):
    return re.sub(r"(?<=[a-z]{2}\.)(?=\s)", " And so on and on." * times, text, count=1)


def measure(scratch, peers):
    true_pages(scratch)
    heading("whole game", "cold", "a word added to a chapter")
    for source in BASE_GAMES:
        game = shutil.copytree(source, scratch / source.name)
        chapters = iter(sorted(game.rglob("*.md"), key=lambda path: -path.stat().st_size))
        cold = run([RULEWRIGHT, "build"], game)[0]
        edit = median([RULEWRIGHT, "build"], game, lambda each=chapters: _add_word(next(each)))
        row(source.name, seconds(cold), seconds(edit))


def _add_word(path):
    path.write_text(path.read_text().replace(". ", ". Thus ", 1))
