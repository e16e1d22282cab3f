"""What the Streamlit app is made of, however it is started."""

from typing import Any

from starlette.middleware import Middleware

from referee.hosts.streamlit import session
from referee.hosts.streamlit.loopback import LoopbackOnly
from referee.hosts.streamlit.offline import disarm_address_lookups
from referee.hosts.streamlit.page import page_routes
from referee.hosts.streamlit.stopping import lifespan


def wiring() -> dict[str, Any]:
    disarm_address_lookups()
    return {
        "script_path": session.run,
        "lifespan": lifespan,
        "routes": page_routes(),
        "middleware": [Middleware(LoopbackOnly)],
    }
