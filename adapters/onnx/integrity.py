"""Detects damage to a converted model, which would otherwise load and give wrong scores."""

import hashlib
import json
import math
from contextlib import suppress
from pathlib import Path

import numpy as np
import xxhash

from adapters.files.output_files import write_file
from adapters.onnx.encoder import EMBEDDINGS_FILE, GRAPH_FILE, TOKENIZER_FILE, WEIGHTS_FILE
from adapters.onnx.model_specs import ModelFingerprint, ModelSpec
from engine.common.errors import EchoesError

CHECKSUMS_FILE = "checksums.json"
# These convert to the same bytes on every CPU. The weights depend on how its BLAS kernels round.
_REPRODUCIBLE_FILES = (GRAPH_FILE, TOKENIZER_FILE, EMBEDDINGS_FILE)
_LOG_NORM_TOLERANCE = 5e-5


def verify_model(model: ModelSpec, directory: Path) -> bool:
    """Return True if the files in `directory` are intact.

    If it has no checksums file, as in 0.2.0, compare it with `model.fingerprint` and write one.
    """
    try:
        checksums = compute_checksums(directory)
    except FileNotFoundError:
        return False
    with suppress(FileNotFoundError, ValueError):
        return bool(checksums == json.loads((directory / CHECKSUMS_FILE).read_bytes()))
    if not _matches_fingerprint(directory, checksums, model.fingerprint):
        return False
    # A read-only directory is compared with the fingerprint at every start.
    with suppress(EchoesError):
        save_checksums(directory, checksums)
    return True


def compute_checksums(directory: Path) -> dict[str, str]:
    checksums = {}
    for filename in (*_REPRODUCIBLE_FILES, WEIGHTS_FILE):
        with (directory / filename).open("rb") as file:
            checksums[filename] = hashlib.file_digest(file, xxhash.xxh3_64).hexdigest()
    return checksums


def save_checksums(directory: Path, checksums: dict[str, str]) -> None:
    write_file(directory / CHECKSUMS_FILE, json.dumps(checksums))


def compute_log_norm(directory: Path) -> float:
    """Return the sum of the tensors' log L1 norms, which weights small and large tensors equally."""
    import onnx

    total = 0.0
    for tensor in onnx.load(directory / GRAPH_FILE, load_external_data=False).graph.initializer:
        if location := {entry.key: entry.value for entry in tensor.external_data}:
            dtype = onnx.helper.tensor_dtype_to_np_dtype(tensor.data_type)
            values = np.fromfile(
                directory / WEIGHTS_FILE, dtype, math.prod(tensor.dims), offset=int(location["offset"])
            )
            total += math.log1p(abs(np.abs(values).sum(dtype=np.float64)))
    return total


def _matches_fingerprint(directory: Path, checksums: dict[str, str], expected: ModelFingerprint) -> bool:
    # The checksums first, since `compute_log_norm` parses the graph.
    return (
        tuple(checksums[filename] for filename in _REPRODUCIBLE_FILES)
        == (
            expected.graph_checksum,
            expected.tokenizer_checksum,
            expected.embeddings_checksum,
        )
        and abs(compute_log_norm(directory) - expected.weights_log_norm) < _LOG_NORM_TOLERANCE
    )
