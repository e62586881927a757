"""Links and abandoned drafts, made as each system allows."""

import os
import sys
from contextlib import suppress

import pytest


def make_link(link, target):
    """A symbolic one. Windows may refuse, and Wine only pretends: then the test is skipped."""
    with suppress(OSError):
        link.symlink_to(target, target_is_directory=target.is_dir())
    if not link.is_symlink():
        pytest.skip("needs symbolic links")


def abandon(drafts):
    """Windows knows a dead writer's draft by its age, and other systems by its process."""
    if sys.platform == "win32":
        for draft in drafts:
            os.utime(draft, (86_400, 86_400))
