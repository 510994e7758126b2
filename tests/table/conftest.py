import pytest


@pytest.fixture
def mossback(copy_pack):
    """A small Monster Hunter pack, which stands for any game with an engine."""
    return copy_pack("monster-hunter")
