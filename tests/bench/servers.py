"""The two servers that are compared, with the same settings."""

import shutil
from pathlib import Path

from tests.browser.harness import ROOT, Server


def one_button_server(folder):
    shutil.copytree(ROOT / ".streamlit", folder / ".streamlit", dirs_exist_ok=True)
    script = shutil.copy(Path(__file__).with_name("one_button.py"), folder)
    return Server(folder, command=["-m", "streamlit", "run", str(script), "--server.port"])


def megabytes(server):
    """Resident memory, as Linux reports it."""
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1024
