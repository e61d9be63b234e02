import json
import os
import shutil
import subprocess
import sys

import pytest

import ninetynine as nn
from tests.games import DATA, ROOT

TYPES = ["state", "view", "move", "event", "rules", "record"]


@pytest.fixture(scope="module")
def run(tmp_path_factory, with_wheel):
    if not shutil.which("npm"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no Node.js")
    folder = tmp_path_factory.mktemp("javascript")
    shutil.copytree(ROOT / "examples/javascript", folder, dirs_exist_ok=True)

    def run(program, *arguments):
        done = subprocess.run(
            [shutil.which(program), *arguments],
            cwd=folder,
            env=with_wheel,
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
        return done.stdout

    run("npm", "install", "--no-audit", "--no-fund")
    for name in *TYPES, "all":
        schema = run(sys.executable, "-m", "ninetynine", "schema", name)
        (folder / f"{name}.json").write_text(schema)
    run.folder = folder
    return run


@pytest.mark.parametrize("name", [*TYPES, "all"])
def test_ajv_in_strict_mode_takes_each_schema_and_real_output(run, name):
    files = sorted(DATA.glob("format_*/*" if name == "all" else f"format_*/{name}.*"))
    verdicts = run(
        "node", "validate.js", f"{name}.json", *files, "package.json"
    ).split()
    assert verdicts == ["valid"] * len(files) + ["invalid"]


def test_generated_types_fit_real_output(run):
    types = run("npx", "json2ts", "all.json")
    (run.folder / "ninetynine.d.ts").write_text(types, encoding="utf-8")
    lines = ['import type * as nn from "./ninetynine.js";']
    for index, file in enumerate(sorted(DATA.glob("format_*/*"))):
        kind, text = file.name.split(".")[0].title(), file.read_text(encoding="utf-8")
        lines.append(f"export const value{index}: nn.{kind} = {text};")
    lines += ["// @ts-expect-error", 'export const bad: nn.Move = { type: "draw" };']
    (run.folder / "output.ts").write_text("\n".join(lines), encoding="utf-8")
    options = ["--strict", "--noEmit", "--module", "nodenext", "--skipLibCheck"]
    run("npx", "tsc", *options, "client.ts", "output.ts")
    declared = {line.split()[2] for line in types.splitlines() if line[:6] == "export"}
    assert declared == {"NinetyNine", *nn.json_schema()["$defs"]}


def test_pyodide_plays_the_same_game(run, wheels):
    state, sentence = run("node", "pyodide.js", *wheels).splitlines()
    start = nn.new_game(3, seed=7, rules=nn.presets.ONO_99, referee="knock")
    end = nn.bots.play_out(start, [nn.bots.HeuristicBot()] * 3)
    assert json.loads(state) == nn.to_dict(end)
    assert sentence.endswith("برنده شد!")
