import os
import shutil
import subprocess
import sys
import venv

import pytest

from tests.games import ROOT

PROGRAM = """\
import sys
import ninetynine as nn

sys.stdout.reconfigure(encoding="utf-8")
view = nn.view(nn.position(["7S KS KH", "2H 3H 4H"]), 0)
move = nn.bots.HeuristicBot()(view)
zeus = nn.view(nn.position(["[hermes]", "[1]"], total=27, rules=nn.presets.ZEUS), 0)
print(nn.describe(move.card), nn.describe(move.card, lang="fa"), *zeus.totals, sep="|")
"""


def test_the_chat_bot(with_wheel):
    command = [sys.executable, ROOT / "examples/chat_bot.py"]
    output = subprocess.check_output(command, env=with_wheel, encoding="utf-8")
    assert "To Ava: 'hello' is not a move." in output
    assert output.count("بازی جلو رفته است") == 1
    assert "برنده شد!" in output
    assert output.strip().endswith("wins the game!")


def test_a_pyinstaller_build_with_default_settings(wheels, tmp_path):
    if sys.platform == "linux" and not shutil.which("objdump"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no binutils")
    venv.create(tmp_path / "env", with_pip=True)
    python = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin") / "python"
    (tmp_path / "game.py").write_text(PROGRAM)
    for arguments in (
        ["pip", "install", "-q", "pyinstaller", *wheels],
        ["PyInstaller", "--log-level=ERROR", "game.py"],
    ):
        subprocess.run([python, "-m", *arguments], cwd=tmp_path, check=True)
    output = subprocess.check_output([tmp_path / "dist/game/game"], encoding="utf-8")
    assert output.strip() == "seven of spades|هفت پیک|72"
