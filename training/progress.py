"""How far a stage of training is: a bar on a terminal, and a line now and then in a file."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn
from transformers import PrinterCallback, ProgressCallback, Trainer, TrainerCallback
from transformers.utils import logging

from myjev.terminal import console

FIGURES = {"loss": "loss", "eval_loss": "validation loss", "eval_accuracy": "validation accuracy"}


class _Reporter(TrainerCallback):
    def __init__(self, bar: Progress, title: str) -> None:
        self.bar, self.title, self.task = bar, title, bar.add_task(title, total=None, figures="")
        self.figures: dict[str, str] = {}

    def on_step_end(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        self.bar.update(self.task, total=state.max_steps, completed=state.global_step)

    on_train_begin = on_step_end

    def on_log(self, args: Any, state: Any, control: Any, logs: Any = None, **kwargs: Any) -> None:
        new = {name: f"{words} {logs[name]:.3f}" for name, words in FIGURES.items() if name in logs}
        self.figures |= new
        self.bar.update(self.task, figures=", ".join(self.figures.values()))
        if new and self.bar.disable and state.is_world_process_zero:
            line = f"{self.title}: step {state.global_step} of {state.max_steps}, {', '.join(new.values())}"
            self.bar.console.print(line, soft_wrap=True)


@contextmanager
def showing_progress(trainer: Trainer, title: str) -> Iterator[None]:
    """In place of the stock callbacks, which print every metric as a dictionary."""
    for stock in (PrinterCallback, ProgressCallback):
        trainer.remove_callback(stock)
    output = console(stderr=True)
    columns = TextColumn(title), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(elapsed_when_finished=True)
    is_hidden = trainer.args.disable_tqdm or not (output.is_terminal and trainer.is_world_process_zero())
    with Progress(
        *columns, TextColumn("{task.fields[figures]}"), console=output, disable=is_hidden, redirect_stdout=False
    ) as bar:
        trainer.add_callback(_Reporter(bar, title))
        had_bars = logging.is_progress_bar_enabled()
        logging.disable_progress_bar()  # each checkpoint would draw one of its own over this
        try:
            yield
        finally:
            if had_bars:
                logging.enable_progress_bar()
