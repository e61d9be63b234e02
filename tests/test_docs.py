"""Every sample in the README, the manual and the docstrings runs."""

import doctest
import inspect
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import attrs
import pytest
from markdown_it import MarkdownIt

import ninetynine as nn
from tests.games import ROOT

PAGES = [ROOT / "README.md", ROOT / "examples/web/README.md"]
PAGES += sorted((ROOT / "docs").rglob("*.md"))
MODULES = [nn, nn.events, nn.presets, nn.bots, nn.simulation, nn.rl]
PUBLIC = {name: getattr(m, name) for m in MODULES for name in m.__all__}
DOCUMENTED = {
    name: value
    for name, value in PUBLIC.items()
    if inspect.isfunction(value) or inspect.isclass(value)
}


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    (tmp_path / "examples").mkdir()
    shutil.copy(ROOT / "examples/house_rules.toml", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")


def samples(page):
    tokens = MarkdownIt().parse(page.read_text(encoding="utf-8"))
    blocks = [token for token in tokens if token.type in ("fence", "code_block")]
    # Directives hold no samples: the files that they include are tested as examples.
    return [(b.info, b.content) for b in blocks if not b.info.startswith("{")]


def run_doctest(test):
    assert doctest.DocTestRunner().run(test, clear_globs=False).failed == 0


def run_commands(text):
    for command, expected in re.findall(r"\$ (.*)\n((?:[^$].*\n)*)", text):
        arguments = [sys.executable, "-m", *shlex.split(command)]
        output = subprocess.check_output(arguments, input="", encoding="utf-8")
        checker = doctest.OutputChecker()
        assert checker.check_output(expected or "...", output, doctest.ELLIPSIS), output


@pytest.mark.parametrize("page", [*filter(samples, PAGES)], ids=lambda page: page.stem)
def test_a_pages_samples(page):
    names = {"__name__": "__main__"}
    for language, text in samples(page):
        match language:
            case "python":
                exec(text, names)
            case "pycon":
                text = text.replace("\n\n", "\n<BLANKLINE>\n")
                test = doctest.DocTestParser().get_doctest(
                    text, names, page.name, None, 0
                )
                run_doctest(test)
                names.update(test.globs)
            case "console":
                run_commands(text)
            case "toml":
                Path("sample.toml").write_text(text, encoding="utf-8")
                assert nn.load_rules("sample.toml") != nn.Rules()
            case "json":
                assert isinstance(nn.from_json(text, nn.Move), nn.Move)
            case "sh":
                # These install, so .ci/run runs them, as it finds them in the READMEs.
                assert any(("sh", text) in samples(readme) for readme in PAGES[:2])
            case _:
                pytest.fail(f"nothing runs a sample in {language!r}")


@pytest.mark.parametrize("name", DOCUMENTED)
def test_a_docstrings_samples(name):
    value = DOCUMENTED[name]
    assert value.__doc__
    if inspect.isfunction(value):
        assert ">>>" in value.__doc__
    for test in doctest.DocTestFinder().find(value, module=False, globs={"nn": nn}):
        run_doctest(test)


def test_the_reference_has_every_name():
    reference = (ROOT / "docs/api.rst").read_text(encoding="utf-8")
    for name in {*nn.__all__, *nn.presets.__all__}:
        assert re.search(rf"\b{name}\b", reference), name


def test_the_options_table_has_the_real_defaults():
    page = (ROOT / "docs/house-rules.md").read_text(encoding="utf-8")
    for name in attrs.fields_dict(nn.Rules).keys() - {"effects", "milestones"}:
        assert f"| {name} | {getattr(nn.Rules(), name)} |" in page.replace("`", "")


def test_the_changelog_has_this_version():
    assert f"## {nn.__version__}\n" in (ROOT / "CHANGELOG.md").read_text(
        encoding="utf-8"
    )
