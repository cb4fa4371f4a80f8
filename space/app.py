"""The page and its events. The model is fixed at launch: no input can choose what is loaded."""

import json
from collections.abc import Callable
from html import escape
from importlib.resources import as_file, files
from pathlib import Path
from typing import Any

import gradio as gr

from modeling_myjev.schema import whole
from myjev.data.files import InputError, read_entries
from myjev.decisions import chosen_decision
from myjev.model.predictor import Predictor
from myjev.space import views
from myjev.space.workspace import MAX_FILE_BYTES, Workspace

EXAMPLES = {
    "A train search": "train_search.json",
    "A help centre": "help_centre.json",
    "Four labelled steps": "records.jsonl",
    "Not a browser: a support ticket": "support_ticket.json",
}
CALIBRATED, RAW = "Calibrated", "Raw"
# In the browser, so that the records are never a file that the server could hand to someone else.
DOWNLOAD = """(text) => {
  if (!text) return;
  const link = Object.assign(document.createElement("a"), {download: "records.jsonl"});
  link.href = URL.createObjectURL(new Blob([text], {type: "application/jsonl"}));
  link.click();
}"""
Updates = dict[Any, Any]


def _warn(message: str) -> None:
    gr.Warning(escape(message))


class App:
    def __init__(self, predictor: Predictor) -> None:
        self.predictor = predictor
        with gr.Blocks(title="myjev", analytics_enabled=False, delete_cache=(300, 300)) as self.blocks:
            self.workspace = gr.State(Workspace())
            self._lay_out()
            self._wire()

    def _lay_out(self) -> None:
        model = escape(str(self.predictor))
        gr.HTML(
            f'<span class="jev-title">myjev</span>'
            f'<span class="jev-soft">What should a browser agent do next? · {model}</span>'
        )
        with gr.Row():
            with gr.Column(scale=6, min_width=300):
                self.decision = gr.HTML(elem_id="decision")
                self.goal = gr.Textbox(label="Goal", info="Change it and press Enter.", max_lines=1, elem_id="goal")
                self.bars = gr.HTML(elem_id="bars")
            with gr.Column(scale=5, min_width=300):
                self.example = gr.Dropdown(
                    list(EXAMPLES), value=next(iter(EXAMPLES)), label="Example", filterable=False
                )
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
                self.action = gr.Dropdown(
                    [], label="The right action", info="Mark it to make a training record.", elem_id="action"
                )
                with gr.Row():
                    self.mark = gr.Button("Mark as right", size="md", min_width=100)
                    self.download = gr.Button("Download records", size="md", min_width=100)
                self.records = gr.Textbox(visible=False)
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
            self.action,
            self.read,
            *self.snippets,
        ]

        def on(triggers: list[Any], work: Callable[..., Any], *inputs: Any, outputs: Any = shown) -> Any:
            # One queue for all, as they share one model.
            options: dict[str, Any] = {
                "api_visibility": "private",
                "concurrency_id": "model",
                "show_progress": "minimal",
            }
            return gr.on(
                triggers,
                work,
                [self.workspace, self.scale, *inputs],
                outputs,
                show_progress_on=self.decision,
                **options,
            )

        on([self.blocks.load, self.example.input], self.open_example, self.example)
        on([self.run.click, self.goal.submit], self.decide, self.text, self.goal)
        on([self.upload.upload], self.open_file, self.upload)
        on([self.previous.click], lambda workspace, scale: self.move(workspace, scale, -1))
        on([self.next.click], lambda workspace, scale: self.move(workspace, scale, 1))
        on([self.scale.change], self.redraw)
        on([self.mark.click], self.mark_right, self.action)
        on([self.download.click], self.collect, outputs=self.records).success(None, self.records, js=DOWNLOAD)

    def open_example(self, workspace: Workspace, scale: str, title: str) -> Updates:
        with as_file(files("myjev.examples") / EXAMPLES[title]) as path:
            return self._answer(workspace, scale, lambda: workspace.load(read_entries(path, title)))

    def open_file(self, workspace: Workspace, scale: str, path: str) -> Updates:
        return self._answer(
            workspace, scale, lambda: workspace.load(read_entries(path, Path(path).name, MAX_FILE_BYTES, _warn))
        )

    def decide(self, workspace: Workspace, scale: str, text: str, goal: str) -> Updates:
        return self._answer(workspace, scale, lambda: workspace.edit(text or "", goal or "", _warn), typed=True)

    def move(self, workspace: Workspace, scale: str, by: int) -> Updates:
        if not workspace.entries:
            return {self.stepper: gr.update(visible=False)}
        workspace.place = min(max(workspace.place + by, 0), len(workspace.entries) - 1)
        return self._answer(workspace, scale, lambda: None)

    def mark_right(self, workspace: Workspace, scale: str, choice: int | None) -> Updates:
        if workspace.result is None or choice is None:
            raise gr.Error("Choose the right action of a browser step first.", print_exception=False)
        workspace.label(workspace.result.actions[choice])
        return (
            self.move(workspace, scale, 1)
            if workspace.place + 1 < len(workspace.entries)
            else self.redraw(workspace, scale)
        )

    def collect(self, workspace: Workspace, scale: str) -> str:
        if records := workspace.records():
            return records
        raise gr.Error("Mark the right action of a step first.", print_exception=False)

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
        place = f"Step {workspace.place + 1} of {len(workspace.entries)}" + (
            f" · {len(workspace.labelled)} marked" if workspace.labelled else ""
        )
        return {self.stepper: gr.update(visible=len(workspace.entries) > 1), self.place: place}

    def _answer(self, workspace: Workspace, scale: str, prepare: Callable[[], None], typed: bool = False) -> Updates:
        """On an error, what the visitor typed stays as it is."""
        updates: Updates = {}
        try:
            prepare()
            updates = {} if typed else {self.text: workspace.text}
            workspace.run(self.predictor)
        except InputError as error:
            workspace.result = None
            cleared = dict.fromkeys([self.bars, self.read, *self.snippets], "") | {
                self.action: gr.update(choices=[], value=None)
            }
            return updates | cleared | self._position(workspace) | {self.decision: views.problem(str(error))}

        result = workspace.result
        assert result is not None
        actions = result.actions
        chosen = chosen_decision(result.encoded.request, result.step, result.reply["answers"]) if result.step else None
        choices = [(whole(action.words), number) for number, action in enumerate(actions)]
        snippets = (
            json.dumps(result.reply, indent=2),
            views.curl(workspace.request),
            views.python(self.predictor, workspace.request),
        )
        return {
            **self.redraw(workspace, scale),
            self.text: workspace.text,
            self.goal: gr.update(value=workspace.goal, visible=result.step is not None),
            self.action: gr.update(choices=choices, value=actions.index(chosen) if chosen else None),
            self.read: views.text_read(self.predictor, result),
            **dict(zip(self.snippets, snippets, strict=True)),
        }


def launch(predictor: Predictor, host: str | None = None, port: int | None = None, block: bool = True) -> gr.Blocks:
    """Without `host` and `port`, Gradio's own defaults apply, which is what a Space needs."""
    predictor.model.warm_up()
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
        theme=theme,
        css_paths=Path(__file__).with_name("style.css"),
    )
    return blocks
