import asyncio
import os
import signal
import socket
import subprocess
import sys

import pytest

from adapters.onnx.graph_builder import OnnxGraphBuilder
from adapters.onnx.models import EmbeddedModels
from engine.common.errors import EchoesError

INSTALL_SCRIPT = """
import pathlib, sys
from adapters.onnx.model_specs import EMBEDDING_MODELS
from adapters.onnx.install import install_model
from engine.common.errors import EchoesError
try:
    install_model(EMBEDDING_MODELS["en"], pathlib.Path(sys.argv[1]))
except EchoesError as error:
    sys.exit(str(error))
"""


def make_hub_environment(server, directory):
    hub = {"HF_ENDPOINT": f"http://127.0.0.1:{server.getsockname()[1]}", "NO_PROXY": "127.0.0.1"}
    return hub | {"HF_HUB_CACHE": str(directory / "empty"), "no_proxy": "127.0.0.1"}


def install_with_no_network(directory):
    # Bound but not listening, so every connection is refused.
    with socket.socket() as unlistening_socket:
        unlistening_socket.bind(("127.0.0.1", 0))
        command = [sys.executable, "-c", INSTALL_SCRIPT, directory]
        return subprocess.run(
            command,
            env=os.environ | make_hub_environment(unlistening_socket, directory),
            capture_output=True,
            text=True,
        )


def test_a_refused_connection_gives_a_one_line_error(tmp_path):
    result = install_with_no_network(tmp_path)
    assert result.stderr.splitlines()[-1].startswith("Cannot download the model sentence-transformers/")
    assert "Traceback" not in result.stderr
    assert result.stdout == ""


async def test_an_interrupted_conversion_recovers_offline(tmp_path, monkeypatch, capsys):
    def raise_disk_full(*_):
        raise OSError(28, "No space left on device")

    first, second = EmbeddedModels(tmp_path), EmbeddedModels(tmp_path)
    with monkeypatch.context() as patch, pytest.raises(EchoesError, match="No space left on device"):
        patch.setattr(OnnxGraphBuilder, "serialize_model", raise_disk_full)
        await first.embed(["a lamp"])
    capsys.readouterr()

    first_vectors, second_vectors = await asyncio.gather(first.embed(["a lamp"]), second.embed(["a lamp"]))
    await asyncio.gather(first.close(), second.close())
    assert (first_vectors == second_vectors).all()
    output = capsys.readouterr()
    assert (output.err.count("Converting"), output.out) == (1, "")
    assert not list(tmp_path.glob("*.partial"))
    assert install_with_no_network(tmp_path).returncode == 0


def test_ctrl_c_does_not_wait_for_a_download(tmp_path):
    code = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler);"
        "import asyncio, pathlib, sys; from adapters.onnx.models import EmbeddedModels;"
        "asyncio.run(EmbeddedModels(pathlib.Path(sys.argv[1])).preload_models('en'))"
    )
    # A server that accepts the connection and never responds.
    with socket.create_server(("127.0.0.1", 0)) as hub:
        env = os.environ | make_hub_environment(hub, tmp_path)
        process = subprocess.Popen([sys.executable, "-c", code, tmp_path], env=env, stderr=subprocess.PIPE)
        with hub.accept()[0]:
            process.send_signal(signal.SIGINT)
            _, output = process.communicate()
    assert output.rstrip().endswith(b"KeyboardInterrupt")
    assert not list(tmp_path.glob("*/weights.bin"))


async def test_an_unwritable_directory_is_named_in_the_error(tmp_path):
    (tmp_path / "models").write_text("a file is in the way")
    with pytest.raises(EchoesError, match=r"Cannot write .* to .*models"):
        await EmbeddedModels(tmp_path / "models").preload_models("en")
