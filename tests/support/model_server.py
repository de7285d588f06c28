"""A scripted model server on loopback, which the real Ollama, OpenAI and Azure clients talk to."""

import asyncio
import json
import re
import zlib
from collections import deque
from dataclasses import dataclass

from aiohttp import web
from aiohttp.test_utils import TestServer

HANG = object()
FILTERED = object()
_PROMPT_TOKENS, _REPLY_TOKENS = 90, 10


@dataclass
class HttpErrorReply:
    code: int
    error: str = "scripted"


@dataclass
class TruncatedReply:
    """A reply that ends early: at the token limit, or with no final chunk if `finish_reason` is None."""

    text: str
    finish_reason: str | None = "length"


@dataclass
class RedirectReply:
    url: str


class ModelServer:
    """Responds with each of `replies` in order, and then with `default_reply`.

    A reply is text, a dict (sent as JSON), an `HttpErrorReply`, `TruncatedReply`, `RedirectReply`, `HANG`,
    `FILTERED`, or a function of the prompt.
    """

    def __init__(self):
        self.replies = deque()
        self.default_reply = "Very well."
        self.requests = []
        # The headers of every request, including those for embeddings and model loads.
        self.received_headers = []
        self.required_key = None
        # As DeepSeek does.
        self.rejects_json_schema = False
        # Tokens of hidden reasoning before each reply, unless the request disables reasoning.
        self.reasoning_tokens = 0
        # As Azure's reasoning models do: rejects `max_tokens`, and API versions before 2024-12-01.
        self.is_azure_reasoning_model = False
        # As Gemini does: sends cumulative usage in every chunk.
        self.repeats_usage = False
        # Ollama's load-only requests.
        self.load_requests = []
        self.is_loaded = True
        # While this is clear, a load is in progress. It fails if its request is cancelled first.
        self.load_gate = asyncio.Event()
        self.load_gate.set()
        self.load_requested = asyncio.Event()
        self._released = asyncio.Event()
        app = web.Application()
        app.router.add_post("/{path:.*}", self._handle_request)
        self._server = TestServer(app, host="127.0.0.1")

    async def __aenter__(self):
        await self._server.start_server()
        self.url = str(self._server.make_url("")).rstrip("/")
        return self

    async def __aexit__(self, *exception_info):
        self._released.set()
        self.load_gate.set()
        await self._server.close()

    @property
    def prompts(self):
        return ["\n".join(part["content"] for part in body["messages"]) for body in self.requests]

    async def _handle_request(self, request):
        response = await self._build_response(request)
        # A keep-alive connection would outlive the event loop, and its finalizer would fail a later test.
        response.force_close()
        return response

    async def _build_response(self, request):
        body = await request.json()
        is_ollama_api = request.path.startswith("/api/")
        self.received_headers.append(dict(request.headers))
        if self.required_key and not any(self.required_key in value for value in request.headers.values()):
            return _create_error_response(HttpErrorReply(401, "invalid key"), is_ollama_api)
        is_load_request = is_ollama_api and not (body.get("messages") or body.get("input"))
        if is_load_request:
            self.load_requests.append(body)
            self.load_requested.set()
        if is_ollama_api and not self.is_loaded:
            # The test server cancels this handler when its client disconnects.
            await self.load_gate.wait()
            self.is_loaded = True
        if is_load_request:
            load_result = {"model": "m", "done": True, "done_reason": "load"}
            return web.json_response(load_result | {"response": "", "embeddings": []})
        if "embed" in request.path:
            vectors = [_embed_text(text) for text in body["input"]]
            rows = [{"index": index, "embedding": vector} for index, vector in enumerate(vectors)]
            return web.json_response(
                {"embeddings": vectors} if is_ollama_api else {"data": rows, "model": "m"}
            )
        self.requests.append(body | {"path": request.path, "headers": dict(request.headers)})
        if rejection := self._validate_request(request, body):
            return _create_error_response(rejection, is_ollama_api)
        reply = self.replies.popleft() if self.replies else self.default_reply
        if callable(reply):
            reply = reply(self.prompts[-1])
        if reply is HANG:
            await self._released.wait()
            reply = HttpErrorReply(500)
        if isinstance(reply, HttpErrorReply):
            return _create_error_response(reply, is_ollama_api)
        if isinstance(reply, RedirectReply):
            return web.Response(status=307, headers={"Location": reply.url + request.path_qs})
        text, finish_reason, output_tokens = self._generate_reply(reply, body)
        if is_ollama_api:
            return _build_ollama_response(text, finish_reason, output_tokens)
        return _build_openai_response(
            text, finish_reason, output_tokens, body.get("stream"), self.repeats_usage
        )

    def _validate_request(self, request, body):
        if self.rejects_json_schema and body.get("response_format", {}).get("type") == "json_schema":
            return HttpErrorReply(400, "This response_format type is unavailable now")
        if not self.is_azure_reasoning_model:
            return None
        if not re.fullmatch("/openai/(v1|deployments/[^/]+)/chat/completions", request.path):
            return HttpErrorReply(404, "Resource not found")
        if "/deployments/" in request.path and request.query.get("api-version", "") < "2024-12-01":
            return HttpErrorReply(400, "Model is enabled only for api versions 2024-12-01-preview and later")
        if "max_tokens" in body:
            return HttpErrorReply(
                400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."
            )
        return None

    def _generate_reply(self, reply, body):
        """Return the text, the finish reason and the output token count."""
        if reply is FILTERED:
            return "", "content_filter", _REPLY_TOKENS
        if isinstance(reply, TruncatedReply):
            return reply.text, reply.finish_reason, _REPLY_TOKENS
        is_reasoning_disabled = (
            body.get("reasoning_effort") == "none"
            or body.get("thinking") == {"type": "disabled"}
            or body.get("think") is False
        )
        output_tokens = _REPLY_TOKENS + (0 if is_reasoning_disabled else self.reasoning_tokens)
        if (limit := get_output_limit(body)) and output_tokens > limit:
            return "", "length", limit
        return reply if isinstance(reply, str) else json.dumps(reply), "stop", output_tokens


def get_output_limit(body):
    return (
        body.get("max_tokens")
        or body.get("max_completion_tokens")
        or (body.get("options") or {}).get("num_predict")
    )


def _create_error_response(reply, is_ollama_api):
    error = reply.error if is_ollama_api else {"message": reply.error, "code": reply.error}
    return web.json_response({"error": error}, status=reply.code)


def _embed_text(text):
    vector = [0.0] * 64
    for word in text.lower().split():
        vector[zlib.crc32(word.encode()) % 64] += 1
    return vector


def _split_into_chunks(text):
    return [text[start : start + 5] for start in range(0, len(text), 5)]


def _build_ollama_response(text, finish_reason, output_tokens):
    lines = [
        {"message": {"role": "assistant", "content": chunk}, "done": False}
        for chunk in _split_into_chunks(text)
    ]
    if finish_reason:
        final_fields = {
            "done_reason": finish_reason,
            "prompt_eval_count": _PROMPT_TOKENS,
            "eval_count": output_tokens,
        }
        lines.append({"message": {"role": "assistant", "content": ""}, "done": True, **final_fields})
    return web.Response(text="".join(json.dumps({"model": "m", **line}) + "\n" for line in lines))


def _create_usage(output_tokens):
    total_tokens = _PROMPT_TOKENS + output_tokens
    return {"prompt_tokens": _PROMPT_TOKENS, "completion_tokens": output_tokens, "total_tokens": total_tokens}


def _build_openai_response(text, finish_reason, output_tokens, stream, repeats_usage):
    usage = _create_usage(output_tokens)
    common_fields = {"id": "1", "model": "m", "created": 0}
    if not stream:
        choice = {
            "index": 0,
            "message": {"role": "assistant", "content": text},
            "finish_reason": finish_reason,
        }
        return web.json_response(
            {**common_fields, "object": "chat.completion", "choices": [choice], "usage": usage}
        )
    chunks = [
        {"choices": [{"index": 0, "delta": {"role": "assistant", "content": content}}]}
        for content in _split_into_chunks(text)
    ]
    if repeats_usage:
        for index, chunk in enumerate(chunks):
            chunk["usage"] = _create_usage(output_tokens * index // len(chunks))
    if finish_reason:
        chunks.append(
            {"choices": [{"index": 0, "delta": {}, "finish_reason": finish_reason}], "usage": usage}
        )
    events = [
        json.dumps({**common_fields, "object": "chat.completion.chunk", **chunk}) for chunk in chunks
    ] + ["[DONE]"]
    return web.Response(
        text="".join(f"data: {event}\n\n" for event in events), content_type="text/event-stream"
    )
