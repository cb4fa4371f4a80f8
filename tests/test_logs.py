"""A log survives a full disk: no half line is written, and one that is there costs only itself."""

import json
import subprocess
import sys

import pytest
from helpers import PUBLISHED, example, write_lines
from hypothesis import given
from hypothesis import strategies as st

from myjev.data.files import InputError, read_entries

LINES = [json.dumps({"request": example("support_ticket"), "answers": {}, "meta": {"id": id}}) for id in range(5)]
ON_A_SMALL_DISK = """
import resource, sys
from pathlib import Path
from myjev.serving.recording import Recorder

recorder = Recorder(Path(sys.argv[1]))
resource.setrlimit(resource.RLIMIT_FSIZE, (2500, resource.RLIM_INFINITY))
for size in (1000, 1000, 1000, 10):
    recorder.write({"state": "x" * size}, {"model": "m", "answers": {}})
"""


@pytest.mark.skipif(sys.platform == "win32", reason="limits the size of files")
def test_a_write_that_fails_leaves_no_part_of_its_line(tmp_path):
    done = subprocess.run([sys.executable, "-c", ON_A_SMALL_DISK, tmp_path / "log"], capture_output=True, check=True)
    assert b"Cannot record" in done.stderr
    lines = (tmp_path / "log").read_text().splitlines()
    assert [len(json.loads(line)["request"]["state"]) for line in lines] == [1000, 1000, 10]


@given(st.dictionaries(st.integers(0, 4), st.integers(1, len(LINES[0]) - 1), max_size=4))
def test_lines_cut_anywhere_cost_only_themselves(tmp_path_factory, cuts):
    log, warnings = tmp_path_factory.mktemp("log") / "log", []
    log.write_text("\n".join(line[: cuts.get(number)] for number, line in enumerate(LINES)))
    entries = list(read_entries(log, "log", warn=warnings.append))
    assert [(each.id, each.place) for each in entries] == [(n, f"log, line {n + 1}") for n in range(5) if n not in cuts]
    assert [warning.partition(":")[0] for warning in warnings] == [f"log, line {number + 1}" for number in sorted(cuts)]


def test_predict_answers_the_good_lines_and_says_which_it_left_out(cli, tmp_path, caplog):
    (tmp_path / "log").write_text("\n".join([LINES[0], LINES[1][:80], LINES[2]]))
    printed = cli("predict", tmp_path / "log", "--model", PUBLISHED).out
    assert [json.loads(line)["id"] for line in printed.splitlines()] == [0, 2]
    assert "line 2: this line of the log was cut short" in caplog.text


@pytest.mark.parametrize("torn", [0, 1, 2])
def test_a_file_of_records_still_stops_at_a_broken_line(tmp_path, torn):
    path = write_lines(tmp_path / "records", [{"request": example("support_ticket"), "gold": {}}] * 3)
    lines = path.read_text().splitlines()
    path.write_text("\n".join(line[: 80 if number == torn else None] for number, line in enumerate(lines)))
    with pytest.raises(InputError, match=f"line {torn + 1}: invalid JSON"):
        list(read_entries(path))
