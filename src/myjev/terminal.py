"""What people see on a terminal. Text from a page or a file is never read as markup or as an escape sequence."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from rich import box
from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn
from rich.table import Table

from modeling_myjev.browser import read_step
from modeling_myjev.schema import Request, clip
from myjev.decisions import chosen_decision, distribution, option_label
from myjev.decisions import printable as printable

RUNNERS_UP = 3


def console(stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


@contextmanager
def counter(what: str, show: bool = True) -> Iterator[Any]:
    """Yields a function that adds to a running count on standard error, if that is a terminal."""
    output = console(stderr=True)
    columns = SpinnerColumn(), TextColumn("{task.completed:.0f} {task.description}", markup=False), TimeElapsedColumn()
    with Progress(
        *columns, console=output, disable=not (show and output.is_terminal), redirect_stdout=False
    ) as progress:
        task = progress.add_task(printable(what), total=None)
        yield lambda count: progress.advance(task, count)


def show_decision(request: Request, line: dict[str, Any]) -> None:
    """One prediction line as a table: the decision first, then each question's best options."""
    output, step, answers = console(), read_step(request), line["answers"]
    if step and (action := chosen_decision(request, step, answers)):
        output.print(f"Goal: {printable(clip(step.goal, 200))}")
        output.print(f"Next: {printable(action.words)}", style="bold")
    table = Table("Question", "Option", box=box.SIMPLE_HEAD)
    table.add_column("Probability", justify="right")
    for name, answer in answers.items():
        probabilities = distribution(answer)
        for rank, key in enumerate(
            sorted(probabilities, key=probabilities.__getitem__, reverse=True)[: 1 + RUNNERS_UP]
        ):
            option = printable(option_label(request, step, name, key, 60))
            table.add_row(
                "" if rank else printable(name), option, f"{probabilities[key]:.1%}", style="dim" if rank else ""
            )
    output.print(table)
    if trimmed := line.get("x_trimmed"):
        output.print("Trimmed to fit: " + ", ".join(f"{name} {amount}" for name, amount in trimmed.items()))
