"""Every sample in the README, the manual and the docstrings runs."""

import doctest
import importlib.util
import inspect
import re
import runpy
import shlex
import shutil
import subprocess
import sys
import zlib
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

import ninetynine as nn
from tests.games import ROOT

PAGES = [ROOT / "README.md", ROOT / "examples/web/README.md"]
PAGES += sorted((ROOT / "docs").rglob("*.md"))
MODULES = [
    nn,
    nn.events,
    nn.presets,
    nn.referee,
    nn.settings,
    nn.bots,
    nn.analysis,
    nn.simulation,
    nn.svg,
    nn.testing,
]
HAS_NUMBA = importlib.util.find_spec("numba") is not None
MODULES += [nn.batch] if HAS_NUMBA else []
MODULES += [nn.rl] if hasattr(nn, "rl") else []
# The pages that need an extra which this Python cannot install.
UNRUNNABLE = {"batch": not HAS_NUMBA, "pettingzoo": not hasattr(nn, "rl")}
PUBLIC = {name: getattr(m, name) for m in MODULES for name in m.__all__}
DOCUMENTED = {
    name: value
    for name, value in PUBLIC.items()
    if inspect.isfunction(value) or inspect.isclass(value)
}


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    for folder in "examples/languages", "examples/variants":
        shutil.copytree(ROOT / folder, tmp_path / folder)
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
    if UNRUNNABLE.get(page.stem):
        pytest.skip("its extra is missing")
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


def python_of(page):
    found = samples(ROOT / f"docs/guides/{page}.md")
    return [text for language, text in found if language == "python"]


@pytest.mark.parametrize("text", python_of("own-rules"), ids=range(5))
def test_each_first_case_is_a_file_as_it_stands(text):
    Path("ours.py").write_text(text, encoding="utf-8")
    found = nn.testing.check_rules(nn.referee.load("ours.py"), games=4)
    assert min(found.acted.values()) > 0


def test_the_cases_for_the_traps_do_as_they_say():
    names = {}
    exec("\n".join(python_of("testing-rules")), names)
    names["test_in_random_games"]()
    names["test_a_seven_on_a_seven"]()
    for case in "no_fifty", "forgive", "sandwich", "the_pot", "gamble":
        found = nn.testing.check_rules(nn.Rules(referee=names[case]), games=4)
        assert (min(found.acted.values()) > 0, found.largest_hand) == (True, 3)
        assert "give it" not in str(found)
    state = nn.position(["2S 2H 8D", "3H 3D 5H"], referee=names["sandwich"], seed=0)
    for card in "2S", "3H", "2H":
        assert state.tokens == (3, 3)
        state = nn.apply(state, nn.Play(card))
    assert state.tokens == (4, 3)


@pytest.mark.parametrize("name", DOCUMENTED)
def test_a_docstrings_samples(name):
    value = DOCUMENTED[name]
    assert value.__doc__
    if inspect.isfunction(value):
        assert ">>>" in value.__doc__
    for test in doctest.DocTestFinder().find(value, module=False, globs={"nn": nn}):
        run_doctest(test)


def code_of(page):
    """Give a page's Python samples as one program."""
    lines = []
    for language, text in samples(page):
        if language == "python":
            lines.append(text)
        elif language == "pycon":
            lines += [
                each.source for each in doctest.DocTestParser().get_examples(text)
            ]
    return "".join(lines)


@pytest.mark.slow
def test_the_pages_samples_type_check(tmp_path):
    for page in PAGES:
        if (code := code_of(page)) and not UNRUNNABLE.get(page.stem):
            name = f"page_{page.stem.replace('-', '_')}.py"
            (tmp_path / name).write_text(code, encoding="utf-8")
    (tmp_path / "mypy.ini").write_text("[mypy]\nfollow_untyped_imports = True\n")
    command = [sys.executable, "-m", "mypy", *tmp_path.glob("page_*.py")]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


@pytest.mark.slow
def test_the_reference_has_an_entry_for_every_name(tmp_path):
    command = [
        sys.executable,
        "-m",
        "sphinx",
        "-q",
        "-n",
        "-W",
        ROOT / "docs",
        tmp_path,
    ]
    subprocess.run(command, check=True)
    *_, packed = (tmp_path / "objects.inv").read_bytes().split(b"\n", 4)
    entries = {
        line.split()[0] for line in zlib.decompress(packed).decode().splitlines()
    }
    modules = {nn.batch, nn.pydantic, *MODULES}
    assert {f"{m.__name__}.{name}" for m in modules for name in m.__all__} <= entries
    options = (tmp_path / "house-rules/options.html").read_text(encoding="utf-8")
    assert all(option.title in options for option in nn.settings.options())
    index = (tmp_path / "searchindex.js").read_text("utf-8")
    assert '"List of presets"' in index
    assert '"Errors from apply' in index
    links_back = [
        (page.parent / path, anchor)
        for page in tmp_path.glob("_modules/**/*.html")
        for path, anchor in re.findall(
            'viewcode-back" href="([^#]*)#([^"]*)', page.read_text("utf-8")
        )
    ]
    assert links_back
    for page, anchor in links_back:
        assert f'id="{anchor}"' in page.read_text("utf-8")


def test_the_picture_is_the_one_that_the_library_draws():
    hands = ["AS 9H 7C", "2H 3H 4H", "2D 3D 4D", "2C 3C 4C"]
    names = ["Ava", "Ben", "Cyrus", "Dara"]
    state = nn.position(
        hands, total=92, discard="QH", tokens=[3, 2, 3, 1], names=names, seed=0
    )
    picture = (ROOT / "docs/_static/table.svg").read_text(encoding="utf-8")
    assert picture == nn.svg.table(nn.view(state, 0)) + "\n"


def test_one_address_makes_the_readmes_links_absolute():
    metadata = {"urls": {"Repository": "https://example.org/nn/"}}
    hook = runpy.run_path(ROOT / "docs/_ext/pypi_readme.py")["ReadmeHook"]
    hook(str(ROOT), {}).update(metadata)
    links = re.findall(r"\]\((.*?)[)#]", metadata["readme"]["text"])
    assert "https://example.org/nn/raw/HEAD/docs/_static/table.svg" in links
    for link in links:
        path = re.fullmatch("https://example.org/nn/(?:raw|blob)/HEAD/(.*)", link)[1]
        assert (ROOT / path).is_file()


def test_the_changelog_has_this_version():
    assert f"## {nn.__version__}\n" in (ROOT / "CHANGELOG.md").read_text(
        encoding="utf-8"
    )
