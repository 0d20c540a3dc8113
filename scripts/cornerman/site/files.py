"""Everything that the rules add to the hand-written pages. This knows nothing of MkDocs."""

from cornerman.book import Book

from .assets import asset_files
from .open_data import open_data
from .pages import render_pages
from .runtime import build_runtime
from .search import search_index


def site_files(book: Book, *, stock_pyodide: bool = False) -> dict[str, bytes]:
    runtime = build_runtime(book, is_stock=stock_pyodide)
    return {
        **render_pages(book, runtime.version),
        **runtime.files,
        **asset_files(),
        **open_data(book),
        "search/entries.json": search_index(book),
    }
