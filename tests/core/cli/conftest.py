import pytest

import ninetynine as nn
from tests.games import OTHERS


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)


@pytest.fixture
def saved(tmp_path):
    return lambda: nn.from_json((tmp_path / "g.json").read_bytes(), nn.Record)


@pytest.fixture
def puzzle(tmp_path):
    def puzzle(*names, **options):
        state = nn.position(
            ["AS 7H KD", *OTHERS], total=40, names=names, **options, seed=0
        )
        (tmp_path / "g.json").write_text(nn.to_json(nn.Record(state)), encoding="utf-8")
        return "play", "--resume", "g.json"

    return puzzle
