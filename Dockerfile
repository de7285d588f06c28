FROM python:3.14-slim

RUN pip install --no-cache-dir uv && useradd --create-home echoes && install -d -m 700 -o echoes /data
WORKDIR /app
COPY pyproject.toml uv.lock .python-version README.md ./
RUN uv sync --frozen --no-dev --no-cache --no-install-project
COPY . .
RUN uv sync --frozen --no-dev --no-cache

USER echoes
# One volume keeps the games, the downloaded models and up to 4 GB of the judge's temporary files.
# On a tmpfs, those count as memory.
ENV PATH=/app/.venv/bin:$PATH \
    ECHOES_DATA_DIR=/data \
    ECHOES_MODELS_DIR=/data/models \
    HF_HOME=/data/downloads \
    ECHOES_LOG_FORMAT=json
VOLUME /data
ENTRYPOINT ["echoes"]
CMD ["serve"]
