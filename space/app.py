"""The view for trying a request. The model is fixed at launch: no input can choose what is loaded."""

import json
from collections.abc import Callable
from functools import partial
from html import escape
from importlib.resources import as_file, files
from pathlib import Path
from typing import Any

import gradio as gr

from myjev.data.files import InputError
from myjev.model.predictor import Predictor
from myjev.space import views
from myjev.space.hardware import start_scoring
from myjev.space.inputs import MAX_FILE_BYTES, read_file
from myjev.space.label_routes import label_routes
from myjev.space.workspace import Workspace

EXAMPLES = {
    "Train search": "train_search.json",
    "Help centre": "help_centre.json",
    "Four labelled steps": "records.jsonl",
    "Support ticket": "support_ticket.json",
}
CALIBRATED, RAW = "Calibrated", "Raw"
# On a phone the result is above the buttons, out of sight.
REVEAL = """() => {
  const result = document.getElementById("decision");
  if (result.getBoundingClientRect().top < 0) result.scrollIntoView();
}"""
Updates = dict[Any, Any]


def _warn(message: str) -> None:
    gr.Warning(escape(message))


class App:
    def __init__(self, predictor: Predictor) -> None:
        self.predictor, self.score = predictor, start_scoring(predictor)
        with gr.Blocks(title="myjev", analytics_enabled=False, delete_cache=(300, 300)) as self.blocks:
            self.workspace = gr.State(Workspace())
            self._lay_out()
            self._wire()

    def _lay_out(self) -> None:
        model = escape(str(self.predictor))
        gr.HTML(
            '<div class="jev-header"><span class="jev-title">myjev</span>'
            '<nav aria-label="Views"><a href="." aria-current="page">Try a request</a>'
            '<a href="label">Label a log</a></nav>'
            f'<span class="jev-soft">What should a browser agent do next? · {model}</span></div>'
        )
        with gr.Row():
            with gr.Column(scale=6, min_width=300):
                self.decision = gr.HTML(elem_id="decision")
                self.goal = gr.Textbox(label="Goal", info="Change it and press Enter.", max_lines=1, elem_id="goal")
                # Kept in the page, so that an edit shows even after an error or a restart of the server.
                self.shown_goal = gr.Textbox(visible=False)
                self.bars = gr.HTML(elem_id="bars")
            with gr.Column(scale=5, min_width=300):
                with gr.Row(elem_id="examples"):
                    gr.HTML('<span class="jev-soft">Examples</span>', min_width=0)
                    self.examples = {title: gr.Button(title, size="sm", min_width=0) for title in EXAMPLES}
                hint = "A request, a record, or lines from myjev serve --record."
                self.text = gr.Textbox(
                    label="Request", info=hint, lines=11, max_lines=11, autoscroll=False, elem_id="request"
                )
                with gr.Row():
                    self.run = gr.Button("Decide", variant="primary", min_width=100)
                    self.upload = gr.UploadButton("Upload a file", min_width=100)
                with gr.Row(visible=False) as self.stepper:
                    self.previous = gr.Button("Previous", size="md", min_width=80)
                    self.place = gr.Markdown(elem_id="place")
                    self.next = gr.Button("Next", size="md", min_width=80)
                self.scale = gr.Radio([CALIBRATED, RAW], value=CALIBRATED, label="Probabilities")
                self._lay_out_details()

    def _lay_out_details(self) -> None:
        with gr.Tabs():
            with gr.Tab("What the model read"):
                self.read = gr.Textbox(
                    show_label=False, lines=8, max_lines=12, interactive=False, autoscroll=False, elem_id="read"
                )
            self.snippets = []
            for title, language in (("Reply", "json"), ("curl", "shell"), ("Python", "python")):
                with gr.Tab(title):
                    self.snippets.append(
                        gr.Code(
                            language=language,  # type: ignore[arg-type]
                            show_label=False,
                            max_lines=18,
                            wrap_lines=True,
                        )
                    )

    def _wire(self) -> None:
        shown = [
            self.decision,
            self.bars,
            self.goal,
            self.text,
            self.stepper,
            self.place,
            self.shown_goal,
            self.read,
            *self.snippets,
        ]

        def on(triggers: list[Any], work: Callable[..., Any], *inputs: Any) -> Any:
            return gr.on(
                triggers,
                work,
                [self.workspace, self.scale, *inputs],
                shown,
                show_progress="minimal",
                show_progress_on=self.decision,
                api_visibility="private",
                concurrency_id="model",  # one queue for all, as they share one model
            )

        on([self.blocks.load], partial(self.open_example, title=next(iter(EXAMPLES))))
        on([self.scale.change], self.redraw)
        for event in (
            *(on([button.click], partial(self.open_example, title=title)) for title, button in self.examples.items()),
            on([self.run.click, self.goal.submit], self.decide, self.text, self.goal, self.shown_goal),
            on([self.upload.upload], self.open_file, self.upload),
        ):
            event.then(None, js=REVEAL)
        on([self.previous.click], partial(self.move, by=-1))
        on([self.next.click], partial(self.move, by=1))

    def open_example(self, workspace: Workspace, scale: str, title: str) -> Updates:
        with as_file(files("myjev.examples") / EXAMPLES[title]) as path:
            return self._answer(workspace, scale, lambda: workspace.load(read_file(str(path), title, _warn)))

    def open_file(self, workspace: Workspace, scale: str, path: str) -> Updates:
        return self._answer(workspace, scale, lambda: workspace.load(read_file(path, Path(path).name, _warn)))

    def decide(self, workspace: Workspace, scale: str, text: str, goal: str, shown_goal: str) -> Updates:
        new_goal = None if (goal or "").split() == (shown_goal or "").split() else goal or ""
        return self._answer(workspace, scale, lambda: workspace.edit(text or "", new_goal, _warn), typed=True)

    def move(self, workspace: Workspace, scale: str, by: int) -> Updates:
        if not workspace.entries:
            _warn("That file is no longer open. Upload it again.")
            return {self.stepper: gr.update(visible=False)}
        return self._answer(workspace, scale, lambda: workspace.move(by))

    def redraw(self, workspace: Workspace, scale: str) -> Updates:
        if workspace.result is None:
            return {self.bars: ""}
        calibrated = scale == CALIBRATED
        return {
            self.decision: views.decision(workspace, calibrated),
            self.bars: views.bars(workspace.result, calibrated),
            **self._position(workspace),
        }

    def _position(self, workspace: Workspace) -> Updates:
        place = f"{'Not in the file. Back to step' if workspace.draft else 'Step'} {workspace.place + 1}"
        place += f" of {len(workspace.entries)}"
        return {self.stepper: gr.update(visible=len(workspace.entries) > 1), self.place: place}

    def _answer(self, workspace: Workspace, scale: str, prepare: Callable[[], None], typed: bool = False) -> Updates:
        """On an error, what the visitor typed stays as it is."""
        updates: Updates = {}
        try:
            prepare()
            updates = {} if typed else {self.text: workspace.text}
            workspace.run(self.predictor, self.score)
        except InputError as error:
            workspace.result = None
            cleared = dict.fromkeys([self.bars, self.read, *self.snippets], "")
            return updates | cleared | self._position(workspace) | {self.decision: views.problem(str(error))}

        result = workspace.result
        assert result is not None
        snippets = (
            json.dumps(result.reply, indent=2),
            views.curl(workspace.request),
            views.python(self.predictor, workspace.request),
        )
        return {
            **self.redraw(workspace, scale),
            self.text: workspace.text,
            self.goal: gr.update(value=workspace.goal, visible=result.step is not None),
            self.shown_goal: workspace.goal,
            self.read: views.text_read(self.predictor, result),
            **dict(zip(self.snippets, snippets, strict=True)),
        }


def launch(predictor: Predictor, host: str | None = None, port: int | None = None, block: bool = True) -> gr.Blocks:
    """Without `host` and `port`, Gradio's own defaults apply, which is what a Space needs."""
    blocks = App(predictor).blocks.queue(max_size=32)
    # System fonts, so that the page fetches nothing from elsewhere.
    theme = gr.themes.Default(
        primary_hue="blue", font=["system-ui", "sans-serif"], font_mono=["ui-monospace", "monospace"]
    )
    theme.set(block_info_text_color="*neutral_500", block_info_text_color_dark="*neutral_400")
    blocks.launch(
        server_name=host,
        server_port=port,
        share=False,
        ssr_mode=False,
        prevent_thread_lock=not block,
        max_file_size=MAX_FILE_BYTES,
        state_session_capacity=100,
        footer_links=[],
        app_kwargs={"routes": label_routes()},
        theme=theme,
        css_paths=Path(__file__).with_name("style.css"),
    )
    return blocks
