"""Damage to a private copy of the smallest model."""

import os
import shutil
import socket
import subprocess
import sys

import numpy as np
import pytest

from adapters.onnx.encoder import EMBEDDINGS_FILE, GRAPH_FILE, TOKENIZER_FILE, WEIGHTS_FILE
from adapters.onnx.install import install_model
from adapters.onnx.integrity import CHECKSUMS_FILE, compute_log_norm, verify_model
from adapters.onnx.model_specs import EMBEDDING_MODELS, NLI_MODEL, RERANKER_MODELS
from adapters.onnx.models import EmbeddedModels
from bot.settings import load_settings

MODEL = EMBEDDING_MODELS["en"]


@pytest.fixture
def model_directory(tmp_path):
    source = install_model(MODEL, load_settings().models_dir)
    return shutil.copytree(source, tmp_path / "models" / source.name)


def zero_bytes(path, byte_count):
    with path.open("r+b") as file:
        file.seek(path.stat().st_size // 3)
        file.write(bytes(byte_count))


DAMAGE = {
    "zeroed sector": lambda path: zero_bytes(path, 512),
    "truncated": lambda path: os.truncate(path, path.stat().st_size // 2),
    "missing": lambda path: path.unlink(),
}


@pytest.mark.parametrize("has_checksums", [True, False], ids=["current", "0.2.0"])
@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("filename", [GRAPH_FILE, TOKENIZER_FILE, WEIGHTS_FILE, EMBEDDINGS_FILE])
def test_damage_to_any_file_is_detected(model_directory, filename, damage, has_checksums):
    if not has_checksums:
        (model_directory / CHECKSUMS_FILE).unlink()
    DAMAGE[damage](model_directory / filename)
    assert not verify_model(MODEL, model_directory)
    assert (model_directory / CHECKSUMS_FILE).exists() == has_checksums


@pytest.mark.parametrize("damage", ["missing", "truncated"])
def test_an_intact_model_without_checksums_is_not_downloaded_again(model_directory, damage, capsys):
    expected = (model_directory / CHECKSUMS_FILE).read_text()
    DAMAGE[damage](model_directory / CHECKSUMS_FILE)
    capsys.readouterr()
    assert install_model(MODEL, model_directory.parent) == model_directory
    assert capsys.readouterr().err == ""
    assert (model_directory / CHECKSUMS_FILE).read_text() == expected


@pytest.mark.parametrize(
    "model",
    [*EMBEDDING_MODELS.values(), NLI_MODEL, *RERANKER_MODELS.values()],
    ids=lambda model: model.repository,
)
def test_each_fingerprint_matches_its_conversion(model, tmp_path):
    source = install_model(model, load_settings().models_dir)
    for path in source.iterdir():
        if path.name != CHECKSUMS_FILE:
            (tmp_path / path.name).symlink_to(path)
    assert verify_model(model, tmp_path), compute_log_norm(tmp_path)


async def test_a_damaged_model_is_downloaded_again(model_directory, embedded_models, capsys):
    zero_bytes(model_directory / WEIGHTS_FILE, 5_000_000)
    models = EmbeddedModels(model_directory.parent)
    rows = await models.embed(["a lamp"])
    await models.close()
    np.testing.assert_allclose(rows, await embedded_models.embed(["a lamp"]), atol=0.01)
    assert f"{model_directory} is damaged" in capsys.readouterr().err
    assert verify_model(MODEL, model_directory)


def test_doctor_fails_on_a_damaged_model_that_cannot_be_downloaded(isolated_environment, model_directory):
    zero_bytes(model_directory / WEIGHTS_FILE, 5_000_000)
    # Bound but not listening, so every connection is refused.
    with socket.socket() as hub:
        hub.bind(("127.0.0.1", 0))
        environment = os.environ | {
            "HF_ENDPOINT": f"http://127.0.0.1:{hub.getsockname()[1]}",
            "no_proxy": "127.0.0.1",
            "ECHOES_MODELS_DIR": str(model_directory.parent),
        }
        command = [sys.executable, "-c", "from bot.cli import main; main()", "doctor"]
        result = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert result.returncode == 1
    assert (
        f"FAIL  Embedded judge: The model in {model_directory} is damaged. Cannot download" in result.stdout
    )
