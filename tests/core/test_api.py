"""The public API as a whole: what it holds, and what importing it costs."""

import ast
import doctest
import importlib.metadata
import inspect
import re
import subprocess
import sys
import traceback

import attrs
import pytest

import ninetynine as nn
from ninetynine._rules.rules import Changes
from tests.games import DATA, ROOT
from tests.public_api import broken, module_lines, subject

# One for each release, and never rewritten.
SNAPSHOTS = {
    "1.0.0": DATA / "public_api.txt",
    "1.1.0": DATA / "public_api_1.1.0.txt",
    "1.2.0": DATA / "public_api_1.2.0.txt",
    "2.0.0": DATA / "public_api_2.0.0.txt",
    "2.1.0": DATA / "public_api_2.1.0.txt",
    "2.2.0": DATA / "public_api_2.2.0.txt",
}
# What 2.0.0 changed. The changelog has a step for each that a program can notice.
DECLARED = {
    "ninetynine.position": "a secret seed",
    "ninetynine.analysis.Advice.move": "may be a choice",
    "ninetynine.referee.Ruled.move": "may be a choice",
    **{
        f"ninetynine.bots.{kind}Bot.__call__": "may give a choice"
        for kind in ("Casual", "Heuristic", "Random", "Search")
    },
    **{
        f"ninetynine.{name}": "takes more, under a type that is written otherwise"
        for name in [
            "Hooks.on",
            "Rules.__init__",
            "Table.__init__",
            "new_game",
            "bots.play_out",
            "referee.Ruling.__init__",
            "referee.refer",
            "simulation.records",
            "simulation.simulate",
        ]
    },
    "ninetynine.referee.Moment.__init__": "was never for users to call",
    "ninetynine.referee.Moment.is_stuck": "is a property",
    "class ninetynine.bots.Observer": "is abstract through a private base",
}
DECLARED_SINCE = {
    f"ninetynine.{name}.__init__": "was never for users to call"
    for name in ("State", "View", "referee.Moment")
} | {
    "ninetynine.Hooks.on": "keeps the type of the function that it decorates",
    "ninetynine.referee.Ruled.move": "may be a Join",
}
DECLARED_IN_2_2 = {"ninetynine.narrate": "has overloads, so old calls keep their type"}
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
EXTRAS = ["numpy", "numba", "gymnasium", "pettingzoo", "matplotlib", "pydantic", "tqdm"]


def public_api():
    yield from module_lines(*MODULES)
    # Errors keep their fields on the instance, where the walk above cannot see them.
    for error in nn.IllegalMoveError("over_limit", total=1), nn.BotError(0, "7", 0, ""):
        for key, value in vars(error).items():
            yield f"ninetynine.{type(error).__name__}.{key}: {type(value).__name__}"
    yield f"Rules.evolve takes {', '.join(Changes.__annotations__)}"
    for command in "play", "rules", "replay", "simulate", "check", "schema", "language":
        usage = run("-m", "ninetynine", command, "--help").stdout
        flags = sorted(set(re.findall("--[a-z-]+", usage)))
        yield " ".join(["ninetynine", command, *flags])


@pytest.fixture(scope="module")
def today():
    return list(public_api())


def run(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True)


@pytest.mark.parametrize("release", SNAPSHOTS)
def test_a_releases_api_still_holds(release, today):
    lines = broken(SNAPSHOTS[release].read_text().splitlines(), today)
    excused = [
        *(DECLARED if release < "2.0.0" else ()),
        *(DECLARED_SINCE if release < "2.1.0" else ()),
        *(DECLARED_IN_2_2 if release < "2.2.0" else ()),
    ]
    assert [line for line in lines if subject(line) not in excused] == []


def test_every_public_name_is_in_the_latest_snapshot(today):
    assert set(today) <= set(SNAPSHOTS[max(SNAPSHOTS)].read_text().splitlines())


@pytest.mark.parametrize(
    ("line", "is_growth"),
    [
        ("m.f(a: int, b: str = 'x', *, c: tuple[int, ...] = (), d: int = 0) -> int", 1),
        ("m.f(a: int | None, b: str = 'x', *, c: tuple[int, ...] = ()) -> int", 1),
        ("m.f(a: int = 1, b: str = 'x', c: tuple[int, ...] = ()) -> int", 1),
        ("m.f(a: int, b: str = 'x', *, c: tuple[int, ...] = (), d: int) -> int", 0),
        ("m.f(a: int, b: str = 'x') -> int", 0),
        ("m.f(a: int, *, b: str = 'x', c: tuple[int, ...] = ()) -> int", 0),
        ("m.f(a: int, b: str = 'y', *, c: tuple[int, ...] = ()) -> int", 0),
        ("m.f(a: str, b: str = 'x', *, c: tuple[int, ...] = ()) -> int", 0),
        ("m.f(z: int, b: str = 'x', *, c: tuple[int, ...] = ()) -> int", 0),
        ("m.f(a: int, b: str = 'x', *, c: tuple[int, ...] = ()) -> int | None", 0),
        ("m.g(a: int, b: str = 'x', *, c: tuple[int, ...] = ()) -> int", 0),
    ],
)
def test_the_snapshot_tells_growth_from_breakage(line, is_growth):
    released = ["m.f(a: int, b: str = 'x', *, c: tuple[int, ...] = ()) -> int"]
    assert broken(released, [line]) == ([] if is_growth else released)


def test_the_snapshot_notices_a_lost_field_flag_or_value():
    released = ["m.C.a: int", "m.C.b: 'x' | 'y'", "ninetynine play --a --b"]
    grown = ["m.C.a: int", "m.C.b: 'x' | 'y' | 'z'", "ninetynine play --a --b --c"]
    changed = ["m.C.a: int | None", "m.C.b: 'x'", "ninetynine play --a"]
    assert (broken(released, grown), broken(released, changed)) == ([], released)


def test_classes_show_their_source_and_errors_their_short_names():
    for module in MODULES:
        for name in module.__all__:
            cls = getattr(module, name)
            if isinstance(cls, type) and not issubclass(cls, Exception):
                assert f"class {name}" in inspect.getsource(cls)
    shown = traceback.format_exception_only(nn.RulesError("why"))
    assert shown == ["ninetynine.RulesError: why\n"]


def test_asking_for_a_module_whose_extra_is_missing_does_not_raise():
    program = (
        f"import sys; sys.modules.update(dict.fromkeys({EXTRAS}))\n"
        "import ninetynine as nn\n"
        "print(*(hasattr(nn, name) for name in ('rl', 'batch', 'pydantic', 'svg')))"
    )
    assert run("-c", program).stdout == "False False False True\n"


@pytest.mark.parametrize("module", MODULES, ids=lambda module: module.__name__)
def test_nothing_else_looks_public(module):
    visible = {name for name in vars(module) if not name.startswith("_")}
    assert visible - {"batch", "pydantic", "rl"} <= set(module.__all__)


def test_evolve_is_typed_for_every_option():
    assert Changes.__annotations__.keys() == attrs.fields_dict(nn.Rules).keys()


def test_importing_builds_no_preset():
    program = (
        "import gc, ninetynine as nn\n"
        "print(sum(type(each) is nn.Rules for each in gc.get_objects()))"
    )
    assert run("-c", program).stdout == "1\n"
    assert nn.presets.ZEUS is nn.presets.get("zeus")
    assert "ZEUS" in dir(nn.presets)
    assert not hasattr(nn.presets, "HERA")


def test_importing_loads_no_extra():
    program = "import sys, ninetynine as nn; nn.simulation; print(*sys.modules)"
    loaded = set(run("-c", program).stdout.split())
    assert "ninetynine" in loaded
    assert not loaded & {*EXTRAS, "asyncio", "tomllib"}


@pytest.mark.parametrize(
    ("statement", "extra"),
    [
        ("import ninetynine.rl", "rl"),
        ("ninetynine.rl", "rl"),
        ("import ninetynine.pydantic", "pydantic"),
        ("from ninetynine.batch import Games", "batch"),
        ("simulate(bots, games=1, fast=True)", "batch"),
        (
            "n = ninetynine; n.analysis.analyse(n.view(n.new_game(), 0), fast=True)",
            "batch",
        ),
        ("main(['simulate', '--fast'])", "batch"),
        ("simulate(bots, games=1, progress=True)", "sim"),
        ("plot(simulate(bots, games=1), 'never.png')", "sim"),
        ("main(['simulate', '--plot', 'never.png'])", "sim"),
    ],
)
def test_a_missing_extra_is_named(statement, extra):
    program = (
        f"import sys; sys.modules.update(dict.fromkeys({EXTRAS}))\n"
        "import ninetynine; from ninetynine.__main__ import main\n"
        "from ninetynine.simulation import *\n"
        "from ninetynine.bots import RandomBot; bots = [RandomBot()] * 2\n"
    )
    assert (
        f"ninetynine[{extra}]" in run("-c", program + statement).stderr.splitlines()[-1]
    )


def test_the_examples_use_the_public_api_alone():
    files = [*(ROOT / "examples").rglob("*.py")]
    assert len(files) >= 10
    for file in files:
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                text = ast.unparse(node)
                assert not re.search(r"[ .]_", text), (file, text)
            elif isinstance(node, ast.Attribute) and re.match("_[a-z]", node.attr):
                assert ast.unparse(node.value) == "self", (file, node.attr)


def test_the_dev_extra_asks_for_pettingzoo_only_where_it_installs():
    required = importlib.metadata.requires("ninetynine")
    [line] = [each for each in required if "pettingzoo" in each and "dev" in each]
    assert "python_version <" in line


def test_dir_lists_every_name_and_imports_nothing_for_it():
    program = (
        "import sys, ninetynine as nn\n"
        "print({*nn.__all__} - {*dir(nn)}, 'ninetynine.bots' in sys.modules)"
    )
    assert run("-c", program).stdout == "set() False\n"


def test_the_packages_tour_runs():
    tour = doctest.DocTestParser().get_doctest(nn.__doc__, {}, "tour", None, 0)
    assert doctest.DocTestRunner().run(tour) == (0, 7)
