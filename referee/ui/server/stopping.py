"""What the server does before it stops."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module


@asynccontextmanager
async def lifespan(_app: object) -> AsyncIterator[None]:
    yield
    import_module("referee.ui.session").close()
