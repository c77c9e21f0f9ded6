import pytest

from blogsum.reading import read


@pytest.fixture
def write(tmp_path):
    """Write text or bytes to a file in the test's folder."""

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture
def read_one(write):
    """Read the content as a file of that name."""
    return lambda name, content, **options: read(write(name, content), **options)


@pytest.fixture
def reasons():
    """How many things a reading skipped for each reason."""

    def reasons(reading):
        counts = {}
        for group in reading.skipped:
            counts[group.reason] = counts.get(group.reason, 0) + group.count
        return counts

    return reasons
