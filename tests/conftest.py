import importlib.util

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=100,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile(
    "thorough", settings.get_profile("seeded"), derandomize=False, max_examples=3_000
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if hasattr(getattr(item, "obj", None), "hypothesis"):
            item.add_marker("long")


def pytest_ignore_collect(collection_path):
    # PettingZoo cannot be installed on every Python, and these files import it.
    if collection_path.name in ("test_rl.py", "test_batch.py"):
        return importlib.util.find_spec("pettingzoo") is None or None
    return None
