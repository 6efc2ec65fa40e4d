import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

PACKAGE = Path(__file__).parents[1]


def test_the_learner_learns_and_plots(tmp_path):
    command = [sys.executable, PACKAGE / "examples/learn_snake.py", "--updates", "400"]
    printed = subprocess.check_output(command, cwd=tmp_path, text=True)
    scores = [float(score) for score in re.findall(r"mean score +(\S+)", printed)]
    assert scores[0] < 1
    assert scores[-1] > 5
    line = ElementTree.parse(tmp_path / "learning.svg").find("{*}polyline")
    assert len(line.get("points").split()) == len(scores)


def test_the_code_in_the_docs_runs(tmp_path, monkeypatch):
    page = (PACKAGE.parents[1] / "docs/python.md").read_text("utf-8")
    monkeypatch.chdir(tmp_path)
    exec("\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), {})
    assert (tmp_path / "episode.json").exists()
