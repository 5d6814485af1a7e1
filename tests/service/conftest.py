import pytest

from service import create_app
from tests.service.serving import serving


@pytest.fixture(scope="session")
def client():
    """An app that answers everything in this process."""
    return create_app({"TESTING": True}).test_client()


@pytest.fixture(scope="session")
def address():
    """The real server's, on loopback."""
    with serving() as address:
        yield address
