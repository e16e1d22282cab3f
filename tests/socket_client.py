"""A device without a browser: it speaks Streamlit's websocket protocol to a server on loopback."""

import json
import secrets
from contextlib import ExitStack
from urllib.parse import urlencode

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

from tests.ui.tester import controls, walk

PATIENCE_SECONDS = 60


def open_socket(port, origin=None):
    origin = origin or f"http://127.0.0.1:{port}"
    address = f"ws://127.0.0.1:{port}/_stcore/stream"
    return connect(address, origin=origin, subprotocols=["streamlit"], max_size=None, proxy=None)


class SocketClient:
    def __init__(self, server, **address):
        self._open = ExitStack()
        self.socket, self.address = self._open.enter_context(open_socket(server.port)), urlencode(address)
        self.name, self.taps, self.has, self.frame = secrets.token_hex(4), 0, set(), None
        self.refresh()
        self.refresh()  # the second run greets the session that the first one named

    def tap(self, name):
        self.taps += 1
        self.refresh([{"number": self.taps, "name": name, "stamp": self.frame["stamp"]}])

    def choices(self):
        """The controls that answer the open question, or those of a sheet."""
        asks = [node for node in walk(self.frame["tree"]) if node[1].get("class") in ("ask column", "veil")]
        return [name for name in controls(asks[-1]) if not name.startswith(("rule:", "go:", "held:match"))]

    def refresh(self, taps=()):
        message = BackMsg()
        message.rerun_script.query_string = self.address
        if self.frame:
            post = {"session": self.frame["session"], "client": self.name, "address": self.address}
            state = message.rerun_script.widget_states.widgets.add(id=self.widget)
            state.json_value = json.dumps({"post": post | {"taps": taps, "has": sorted(self.has)}})
        self.socket.send(message.SerializeToString())
        while not (answer := ForwardMsg.FromString(self.socket.recv(PATIENCE_SECONDS))).HasField("script_finished"):
            if (canvas := answer.delta.new_element.bidi_component).id:
                self.widget, self.frame = canvas.id, json.loads(canvas.bytes)
                self.has |= set(self.frame["assets"])

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self._open.close()
