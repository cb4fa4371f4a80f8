"""Times the two page readers by turns: python -m myjev.eval_suite.live.reader_speed [HTML_FILE ...]"""

import sys
import time
from pathlib import Path
from statistics import median

from myjev.pages.reader import VIEWPORT, open_browser, read_page
from myjev.pages.scripts import READERS

ELEMENTS, TURNS = 5000, 31
STYLE = """<!doctype html><style>
  body { margin: 0 } .row, .card { cursor: pointer } .pane { height: 100vh; overflow: auto }
  .card { display: inline-block; position: relative; width: 200px; height: 120px }
  .tools { display: none } .row:hover .tools { display: inline }
</style>"""
ROW = "<tr><td><input type=checkbox><td><a href=#{0}>Order {0}</a><td>Paid<td><button>Edit</button><button>Pay</button>"
MAIL = (
    "<div class=row><b>Sender {0}</b> <span>Subject {0}</span><span class=tools><button>Archive</button></span></div>"
)
CARD = "<div class=card><h3>Item {0}</h3><p>In stock</p><div><button>Add</button></div></div>"
PROSE = "<p>Paragraph {0} has <em>some</em> words, <code>code</code> and <a href=#{0}>link {0}</a>.</p>"


def _repeated(part: str, elements_in_it: int) -> str:
    return "".join(map(part.format, range(ELEMENTS // elements_in_it)))


PAGES = {
    "table": f"<table>{_repeated(ROW, 9)}</table>",
    "rows in a pane": f"<div class=pane>{_repeated(MAIL, 5)}</div>",
    "cards": _repeated(CARD, 5),
    "article": _repeated(PROSE, 4),
}


def main(files: list[str]) -> None:
    with open_browser(offline=True) as browser:
        for name in files or PAGES:
            tab = browser.new_page(viewport=VIEWPORT)
            tab.goto(Path(name).resolve().as_uri()) if files else tab.set_content(STYLE + PAGES[name])
            times: dict[str, list[float]] = {reader: [] for reader in READERS}
            for _ in range(TURNS):
                for reader in READERS:
                    began = time.perf_counter()
                    read_page(tab, reader)
                    times[reader].append(1000 * (time.perf_counter() - began))
            agent, full, size = median(times["agent"]), median(times["full"]), tab.locator("*").count()
            print(f"{name}: {size} elements, agent {agent:.1f} ms, full {full:.1f} ms, ratio {full / agent:.2f}")
            tab.close()


if __name__ == "__main__":
    main(sys.argv[1:])
