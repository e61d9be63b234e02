"""Running a user's Python file, so that its neighbours are its own.

Each load makes a new package under this module, named by the file's path. A file's
``import players`` then finds the ``players.py`` beside it, as it is now and whatever
else has that name. Pickle finds the classes and functions of any load from any process.
"""

import builtins
import importlib.util
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from ninetynine._base.errors import RulesError
from ninetynine._rules.referees import Rule
from ninetynine._rules.rules import CLASSIC, Rules
from ninetynine._rules.supplying import with_code

__path__: list[str] = []


def run_file(path: str | os.PathLike[str]) -> tuple[Rules | None, tuple[Rule, ...]]:
    """Give the file's ``RULES`` if it has any, and all the house rules in it."""
    file = os.path.realpath(path, strict=True)
    package = f"{__name__}.at_{os.fsencode(file).hex()}_{os.urandom(8).hex()}"
    importlib.invalidate_caches()  # A neighbour may have been made a moment ago.
    module = importlib.import_module(f"{package}.{_module_name(file)}")
    rules, referees = getattr(module, "RULES", None), getattr(module, "referee", None)
    if isinstance(referees, ModuleType):  # It is ours, imported by the file.
        referees = None
    if not (isinstance(rules, Rules) or (referees and rules is None)):
        raise RulesError(
            f"{os.fspath(path)} must define 'referee', as a function or a list of "
            "them, or 'RULES', as a ninetynine.Rules"
        )
    return rules, with_code(rules or CLASSIC, referees, "add").referee


def _module_name(file: str) -> str:
    return Path(file).stem.replace(".", "-")


class _Builtins(dict[str, object]):
    def __missing__(self, name: str) -> object:
        return vars(builtins)[name]


class _Loader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        # With no bytecode, which would miss an edit made within the same second.
        return self.source_to_code(self.get_data(self.path), self.path)

    def exec_module(self, module: ModuleType) -> None:
        # Python's C code needs real entries. gettext sets "_" anew, so that stays live.
        names = _Builtins(vars(builtins), __import__=self._import)
        names.pop("_", None)
        vars(module)["__builtins__"] = names
        super().exec_module(module)

    def _import(self, name: str, *given: Any, **named: Any) -> object:  # noqa: ANN401
        how = dict(zip(("globals", "locals", "fromlist", "level"), given, strict=False))
        how |= named
        package = ".".join(self.name.split(".")[: __name__.count(".") + 2])
        top = name.partition(".")[0]
        if how.get("level") or not _is_a_neighbour(top, package):
            return __import__(name, **how)
        module = __import__(f"{package}.{name}", **how)
        return module if how.get("fromlist") else sys.modules[f"{package}.{top}"]


def _is_a_neighbour(name: str, package: str) -> bool:
    if name in sys.stdlib_module_names or name == "ninetynine":
        return False
    spec = PathFinder.find_spec(name, sys.modules[package].__path__)
    # A bare folder does not hide an installed package, as in any import.
    return bool(spec and (spec.origin or not importlib.util.find_spec(name)))


class _Finder:
    @staticmethod
    def find_spec(name: str, path: Any, target: object = None) -> ModuleSpec | None:  # noqa: ANN401
        if (rest := name.removeprefix(f"{__name__}.at_")) == name:
            return None
        file = os.fsdecode(bytes.fromhex(rest.partition("_")[0]))
        if rest.partition(".")[2] == _module_name(file):
            return importlib.util.spec_from_loader(name, _Loader(name, file))
        if "." not in rest:
            folder = ModuleSpec(name, None, is_package=True)
            folder.submodule_search_locations = [str(Path(file).parent)]
            return folder
        spec = PathFinder.find_spec(name, path)
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _Loader(name, spec.loader.path)
        return spec


sys.meta_path.insert(0, _Finder)
