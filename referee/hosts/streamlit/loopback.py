"""Where no key is asked for, only this computer's own pages get in, whatever Streamlit's settings allow."""

import re

import streamlit as st
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from referee.hosts.streamlit.addresses import key_is_needed
from referee.text import render, say

OWN_HOST = re.compile(r"(localhost\.?|127\.0\.0\.1|\[::1\])(:\d+)?", re.IGNORECASE)
OWN_ORIGIN = re.compile(f"https?://{OWN_HOST.pattern}", re.IGNORECASE)


class LoopbackOnly:
    """Any site can call the loopback, which shows in Origin, or point its own name at it, which shows in Host."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or key_is_needed(st.get_option("server.address")) or _is_own(scope):
            await self.app(scope, receive, send)
        elif scope["type"] == "websocket":
            await WebSocketClose()(scope, receive, send)
        else:
            await PlainTextResponse(render(say("serve.loopback-only")), 403)(scope, receive, send)


def _is_own(scope: Scope) -> bool:
    headers = Headers(scope=scope)
    return bool(OWN_HOST.fullmatch(headers.get("host", ""))) and all(
        map(OWN_ORIGIN.fullmatch, headers.getlist("origin"))
    )
