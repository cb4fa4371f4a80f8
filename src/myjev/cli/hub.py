"""The commands that put a model before other people."""

from pathlib import Path
from typing import Annotated

import typer

from myjev.cli.options import DEFAULT_MODEL, MODEL_HELP, Device, Dtype, Merge, Model, load_predictor, quiet_when_piped
from myjev.extras import require_extra

Public = Annotated[bool, typer.Option("--public", help="Make a new repository public. It is private otherwise.")]
Tag = Annotated[str | None, typer.Option(help="Tag the commit.")]
PullRequest = Annotated[bool, typer.Option("--pr", help="Open a pull request instead of committing to main.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="List the files that would be uploaded, and upload none.")]


def release(
    model: Annotated[str, typer.Argument(help=MODEL_HELP)],
    out: Annotated[Path, typer.Option(file_okay=False, help="A new folder for the release.")],
    push: Annotated[
        str | None, typer.Option(metavar="REPO", help="Upload the release to this model repository.")
    ] = None,
    space: Annotated[
        str | None, typer.Option(metavar="REPO", help="Also build OUT-space, and upload it to this Space.")
    ] = None,
    merged: Annotated[
        bool, typer.Option("--merged", help="Stand-alone weights, not just the adapter and head.")
    ] = False,
    report: Annotated[
        list[Path] | None, typer.Option(help="A JSON report of this model, from `myjev eval --out`.")
    ] = None,
    public: Public = False,
    tag: Tag = None,
    pr: PullRequest = False,
    dry_run: DryRun = False,
) -> None:
    """Build a Hub repository that loads through AutoModel, check it in a clean process, and push it."""
    quiet_when_piped()
    from myjev.hub_release.release import Pushing, release

    release(model, out, push, space, merged, report or [], Pushing(public, tag, pr, dry_run))


def push(
    folder: Annotated[
        str, typer.Argument(help="A built release, Space or dataset; or `metric`, for the evaluate module.")
    ],
    repo: Annotated[str, typer.Argument(help="Such as you/name.")],
    public: Public = False,
    tag: Tag = None,
    pr: PullRequest = False,
    dry_run: DryRun = False,
) -> None:
    """Upload a folder that myjev built, in one commit that deletes nothing of yours."""
    quiet_when_piped()
    from myjev.hub_release.release import Pushing, push_folder

    push_folder(folder, repo, Pushing(public, tag, pr, dry_run))


def demo(
    model: Model = DEFAULT_MODEL,
    host: Annotated[
        str, typer.Option(help="The demo has no login, so anyone who can reach it can use it.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=1, max=65535)] = 7860,
    device: Device = None,
    dtype: Dtype = None,
    merge: Merge = True,
) -> None:
    """Try requests in a browser, and turn recorded ones into training records."""
    require_extra("space", "gradio")
    quiet_when_piped()
    from myjev.space.app import launch

    launch(load_predictor(model, device, dtype, merge), host, port)
