"""Practice sites of the test families as a suite for `myjev live`, where the mouse and keyboard do the acting."""

from playwright.sync_api import Page as Tab

from myjev.pages.acting import Action
from myjev.pages.loop import Suite
from myjev.pages.scripts import Reader
from myjev.training.practice.generate import generate
from myjev.training.practice.stage import Stage


class PracticeTask(Stage):
    def __init__(self, tab: Tab, seed: int, reader: Reader = "agent") -> None:
        site, about = generate("test", seed)
        super().__init__(tab, site, reader)
        self.goal, self.kind = site.goal, about["kind"]

    def follow(self, action: Action | None) -> None:
        if action is None:
            return
        event = self.tab.evaluate("() => { const event = window.lastEvent; window.lastEvent = null; return event; }")
        if event:
            self.site.act(*event)
        else:
            self.site.wait()
        self.show()

    def verdict(self, ending: str | None) -> bool | None:
        return None if ending is None else self.site.ending() == ending


SUITE = Suite(PracticeTask, 300)
