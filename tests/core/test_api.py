"""The public API as a whole: what it holds, and what importing it costs."""

import ast
import enum
import inspect
import pickle
import re
import subprocess
import sys
from pathlib import Path

import attrs
import pytest

import ninetynine as nn
from ninetynine._rules.rules import Changes
from tests.games import ROOT
from tests.signatures import signature, type_name

SNAPSHOT = Path(__file__).parent / "data/public_api.txt"
MODULES = [nn, nn.events, nn.presets, nn.bots, nn.simulation]
EXTRAS = ["numpy", "gymnasium", "pettingzoo", "matplotlib", "tqdm"]


def describe_class(name, cls):
    bases = [b.__name__ for b in cls.__bases__ if b.__module__.count(".") < 2]
    yield f"class {name}({', '.join(bases)})"
    if issubclass(cls, enum.Enum):
        yield from (f"{name}.{each.name} = {each.value!r}" for each in cls)
        return
    fields = attrs.fields_dict(cls) if attrs.has(cls) else {}
    for key, member in sorted(vars(cls).items()):
        if key.startswith("_") and key not in ("__init__", "__new__", "__call__"):
            continue
        if key in fields:
            yield f"{name}.{key}: {type_name(fields[key].type)}"
        elif isinstance(member, property):
            yield f"property {name}.{key}{signature(member.fget)}"
        else:
            mode = "async " if inspect.iscoroutinefunction(member) else ""
            yield f"{mode}{name}.{key}{signature(getattr(cls, key))}"


def public_api():
    for module in MODULES:
        for key in module.__all__:
            name, value = f"{module.__name__}.{key}", getattr(module, key)
            if inspect.isclass(value):
                yield from describe_class(name, value)
            elif inspect.isfunction(value):
                yield name + signature(value)
            else:
                yield name
    # Errors keep their fields on the instance, where the walk above cannot see them.
    for error in nn.IllegalMoveError("game_over"), nn.BotError(0, "7", 0, "why"):
        for key, value in vars(error).items():
            yield f"ninetynine.{type(error).__name__}.{key}: {type(value).__name__}"
    yield f"Rules.evolve takes {', '.join(Changes.__annotations__)}"
    for command in "play", "rules", "replay", "simulate", "schema":
        usage = run("-m", "ninetynine", command, "--help").stdout
        flags = sorted(set(re.findall("--[a-z-]+", usage)))
        yield " ".join(["ninetynine", command, *flags])


def run(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True)


def test_the_public_api_is_as_released():
    """Lines may be added to the snapshot. Changing or removing one breaks users."""
    assert list(public_api()) == SNAPSHOT.read_text().splitlines()


@pytest.mark.parametrize("module", MODULES, ids=lambda module: module.__name__)
def test_nothing_else_looks_public(module):
    visible = {name for name in vars(module) if not name.startswith("_")}
    assert visible - {"rl"} <= set(module.__all__)


def test_evolve_is_typed_for_every_option():
    assert Changes.__annotations__.keys() == attrs.fields_dict(nn.Rules).keys()


def test_pickles_name_no_private_module():
    assert b"ninetynine._" not in pickle.dumps([nn.new_game(), nn.bots.RandomBot()])


def test_importing_loads_no_extra():
    program = "import sys, ninetynine as nn; nn.simulation; print(*sys.modules)"
    loaded = set(run("-c", program).stdout.split())
    assert "ninetynine" in loaded
    assert not loaded & {*EXTRAS, "asyncio", "cattrs"}


@pytest.mark.parametrize(
    ("statement", "extra"),
    [
        ("import ninetynine.rl", "rl"),
        ("simulate(bots, games=1, progress=True)", "sim"),
        ("plot(simulate(bots, games=1), 'never.png')", "sim"),
        ("main(['simulate', '--plot', 'never.png'])", "sim"),
    ],
)
def test_a_missing_extra_is_named(statement, extra):
    program = (
        f"import sys; sys.modules.update(dict.fromkeys({EXTRAS}))\n"
        "from ninetynine.__main__ import main\n"
        "from ninetynine.simulation import *\n"
        "from ninetynine.bots import RandomBot; bots = [RandomBot()] * 2\n"
    )
    assert (
        f"ninetynine[{extra}]" in run("-c", program + statement).stderr.splitlines()[-1]
    )


def test_the_front_ends_use_the_public_api_alone():
    command_line = Path(nn.__file__).parent / "_cli"
    files = [*command_line.glob("*.py"), *(ROOT / "examples").rglob("*.py")]
    assert len(files) > 15
    for file in files:
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                text = ast.unparse(node).replace("ninetynine._cli", "")
                assert not re.search(r"[ .]_", text), (file, text)
            elif isinstance(node, ast.Attribute) and re.match("_[a-z]", node.attr):
                assert ast.unparse(node.value) == "self", (file, node.attr)
