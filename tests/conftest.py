import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def require(present, reason):
    """Skip where a part is absent. CI installs every part, so there a missing one is a failure."""
    if not present:
        (pytest.fail if os.environ.get("EVALUATOR_TEST_ALL") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def shared():
    """The folder of public reference data, which is not ours to ship."""
    folder = ROOT.parent / "shared"
    require(folder.is_dir(), "needs the reference data in ../shared")
    return folder
