"""What keeps a checkpoint's code readable, and the package's imports going one way."""

import ast
import graphlib
import os

from helpers import PUBLISHED, ROOT

from modeling_myjev.layouts import LAYOUTS
from myjev import Predictor

FOLDERS = {"modeling_myjev": "modeling_myjev", "myjev": "src/myjev"} | {
    f"myjev.{name}": name for name in ("eval_suite", "training", "hub_release", "space")
}
MODULES = {
    ".".join([package, *path.relative_to(ROOT / folder).with_suffix("").parts]): ast.parse(path.read_bytes())
    for package, folder in FOLDERS.items()
    for path in (ROOT / folder).rglob("*.py")
    if path.name != "__init__.py"
}
# A module may import from its own floor and those below.
FLOORS = [
    "modeling_myjev",
    "myjev",
    "myjev.eval_suite",
    "myjev.hub_release",
    "myjev.training",
    "myjev.space",
    "myjev.cli",
]
ENTRY_POINTS = {"myjev.__main__", "myjev.model.predict", "myjev.model.server"}


def imports(name):
    for node in ast.walk(MODULES[name]):
        if isinstance(node, ast.ImportFrom):
            source = f"{name.rpartition('.')[0]}.{node.module}" if node.level else node.module
            yield from MODULES.keys() & {source, *(f"{source}.{alias.name}" for alias in node.names)}


def floor(name):
    return (
        len(FLOORS) if name in ENTRY_POINTS else max(n for n, each in enumerate(FLOORS) if name.startswith(f"{each}."))
    )


def test_imports_go_one_way():
    graph = {name: set(imports(name)) for name in MODULES}
    assert [(name, other) for name in graph for other in graph[name] if floor(other) > floor(name)] == []
    assert len(list(graphlib.TopologicalSorter(graph).static_order())) == len(MODULES)  # raises for a cycle


def test_no_code_branches_on_a_layouts_name():
    comparisons = [
        (name, node) for name, tree in MODULES.items() for node in ast.walk(tree) if isinstance(node, ast.Compare)
    ]
    assert [
        name
        for name, node in comparisons
        if "layout" in ast.unparse(node) and any(repr(each) in ast.unparse(node) for each in LAYOUTS)
    ] == []


def test_loading_a_model_leaves_the_environment_alone(monkeypatch):
    monkeypatch.setattr(os, "environ", {name: value for name, value in os.environ.items() if "CAPACITY" not in name})
    before = dict(os.environ)
    Predictor(PUBLISHED).model.warm_up()
    assert os.environ == before
