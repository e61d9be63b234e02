import compileall
import importlib.util
import re

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=12,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile("full", settings.get_profile("quick"), max_examples=100)
settings.register_profile(
    "thorough", settings.get_profile("quick"), derandomize=False, max_examples=3_000
)
settings.load_profile("quick")

MARK_BY_FIXTURE = {"browser": "browser", "wheels": "registry"}
# These share one worker, so that the kernel is compiled once.
USE_THE_KERNEL = re.compile(
    r"extras/test_(batch|fast_analysis|kernel)\.|agent_learns|\[(batch|hints|Games)\]"
)


def pytest_configure(config):
    # Hundreds of tests start a process. Where Python is told to write no bytecode, each
    # would compile the library again.
    if not hasattr(config, "workerinput"):
        package = importlib.util.find_spec("ninetynine").submodule_search_locations[0]
        compileall.compile_dir(package, quiet=2)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if hasattr(getattr(item, "obj", None), "hypothesis"):
            item.add_marker("property")
        for fixture in MARK_BY_FIXTURE.keys() & item.fixturenames:
            item.add_marker(MARK_BY_FIXTURE[fixture])
        if "server" in item.fixturenames:
            item.add_marker("slow")
        if USE_THE_KERNEL.search(item.nodeid):
            item.add_marker(pytest.mark.xdist_group("kernel"))
        elif item.path.parent.name == "embedding":  # They share a wheel and an install.
            item.add_marker(pytest.mark.xdist_group(item.path.stem))


def pytest_ignore_collect(collection_path):
    # PettingZoo cannot be installed on every Python, and these files import it.
    if collection_path.name in ("test_rl.py", "test_batch.py"):
        return importlib.util.find_spec("pettingzoo") is None or None
    return None
