"""Settings: the defaults in `config/`, then the user's own files, then `.env` and the environment."""

import io
import os
from collections.abc import Sequence
from functools import reduce
from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

import platformdirs
from dotenv.parser import parse_stream
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    SecretStr,
    ValidationError,
    model_validator,
)
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict, SettingsError

from adapters.chat.settings import CallSettings, ModelSettings
from adapters.files.json_reader import read_bytes
from adapters.files.yaml_reader import read_yaml
from bot.access import ServerId
from engine.common.errors import (
    EchoesError,
    describe_validation_error,
    find_closest_match,
    find_similar_name,
    sanitize_for_terminal,
)
from engine.puzzle.host_messages import HintPolicy, Persona
from engine.puzzle.judge.ports import Strictness
from engine.servers.limits import Limits
from engine.servers.settings import ServerSettings
from engine.text.normalization import CaseInsensitive, Language

# `config`, `puzzles` and `worlds` are siblings of this package, both in a checkout and in a wheel.
BUNDLED_DIRECTORY = Path(__file__).resolve().parent.parent
ENV_FILE = Path(".env")
_CONFIG_FILE_STEMS = ("game", "models", "agents")
# The required prefix of each token, keyed by environment variable.
_TOKEN_PREFIXES = {"DISCORD_TOKEN": "", "SLACK_BOT_TOKEN": "xoxb-", "SLACK_APP_TOKEN": "xapp-"}
_MAX_FILE_BYTES = 100_000
_ENV_PREFIX = "ECHOES_"
_CONFIG_DIR_VARIABLE = "ECHOES_CONFIG_DIR"

ExpandedPath = Annotated[Path, AfterValidator(Path.expanduser)]


class _SettingsSection(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class GameLimits(_SettingsSection):
    token_cap: NonNegativeInt
    idle_hours: PositiveFloat


class FirestoreSettings(_SettingsSection):
    project: str | None
    database: str | None


class DiscordSettings(_SettingsSection):
    shard_count: PositiveInt | None
    shards: list[NonNegativeInt] | None

    @model_validator(mode="after")
    def _validate_shards(self) -> Self:
        if self.shards and max(self.shards) >= (self.shard_count or 0):
            raise ValueError("each of shards must be below shard_count")
        return self


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=_ENV_PREFIX,
        env_nested_delimiter="__",
        env_ignore_empty=True,
        extra="forbid",
        protected_namespaces=(),
    )

    discord_token: SecretStr | None = Field(None, validation_alias="discord_token")
    # A comma-separated list, with one token per workspace.
    slack_bot_token: SecretStr | None = Field(None, validation_alias="slack_bot_token")
    slack_app_token: SecretStr | None = Field(None, validation_alias="slack_app_token")
    slack_api_url: str
    store: Annotated[Literal["sqlite", "firestore"], CaseInsensitive]
    firestore: FirestoreSettings
    data_dir: Annotated[
        ExpandedPath, BeforeValidator(lambda value: value or platformdirs.user_data_path("echoes"))
    ]
    puzzles_dir: ExpandedPath | None
    worlds_dir: ExpandedPath | None
    knowledge: str
    allowed_servers: list[ServerId]
    server: ServerSettings
    puzzle: GameLimits
    campaign: GameLimits
    limits: Limits
    discord: DiscordSettings
    log_format: Annotated[Literal["text", "json"], CaseInsensitive]
    log_level: Annotated[Literal["debug", "info", "warning", "error"], CaseInsensitive]
    tracing: bool
    embedded_judge: bool
    models_dir: Annotated[
        ExpandedPath,
        BeforeValidator(lambda value: value or platformdirs.user_cache_path("echoes") / "models"),
    ]
    model: str | None
    model_url: str | None
    model_key: SecretStr | None
    embedding_model: str | None
    embedding_model_url: str | None
    embedding_model_key: SecretStr | None
    calls: CallSettings
    roles: dict[str, dict[str, Any]]
    strictness: Annotated[Strictness, CaseInsensitive]
    hints: HintPolicy
    persona: str
    personas: dict[str, Persona]
    plugins: list[str]

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return env_settings, init_settings

    @model_validator(mode="after")
    def _validate_references(self) -> Self:
        if self.persona not in self.personas:
            raise ValueError(
                f"persona: none is called '{self.persona}'; try "
                f"'{find_closest_match(self.persona, self.personas)}'"
            )
        for name in ("puzzles_dir", "worlds_dir"):
            if (directory := getattr(self, name)) and not directory.is_dir():
                raise ValueError(f"{_ENV_PREFIX}{name.upper()}: there is no directory {directory}")
        for role in self.roles:
            try:
                self.get_model_settings(role)
            except ValidationError as error:
                raise ValueError(f"roles.{role}.{describe_validation_error(error, ModelSettings)}") from None
        return self

    def get_model_settings(self, role: str | None) -> ModelSettings:
        shared = ModelSettings(
            **self.calls.model_dump(), model=self.model, model_url=self.model_url, model_key=self.model_key
        )
        if not role:
            return shared
        return shared.apply_overrides(self.roles.get(role, {}), f"{_ENV_PREFIX}ROLES__{role.upper()}__")

    def get_embedding_settings(self) -> ModelSettings:
        fields = {
            "model": self.embedding_model,
            "model_url": self.embedding_model_url,
            "model_key": self.embedding_model_key,
        }
        overrides = {name: value for name, value in fields.items() if value}
        return self.get_model_settings(None).apply_overrides(overrides, f"{_ENV_PREFIX}EMBEDDING_")

    @property
    def has_platform(self) -> bool:
        return bool(self.discord_token or self.slack_bot_token or self.slack_app_token)

    def get_puzzle_directories(self) -> list[Path]:
        return [directory for directory in (BUNDLED_DIRECTORY / "puzzles", self.puzzles_dir) if directory]

    def get_world_directories(self) -> list[Path]:
        return [directory for directory in (BUNDLED_DIRECTORY / "worlds", self.worlds_dir) if directory]

    def get_preload_languages(self) -> tuple[Language, ...]:
        """Return the languages whose models load at startup. Other models load on first use."""
        return (self.server.language,) if self.server.language else get_args(Language)

    def get_slack_tokens(self) -> tuple[list[str], list[str]]:
        """Return (bot tokens, app-level tokens), after checking their prefixes."""
        bot_tokens, app_tokens = _split_tokens(self.slack_bot_token), _split_tokens(self.slack_app_token)
        check_token_prefix("SLACK_BOT_TOKEN", *bot_tokens)
        check_token_prefix("SLACK_APP_TOKEN", *app_tokens)
        return bot_tokens, app_tokens

    def get_secrets(self) -> list[str]:
        keys = [self.discord_token, self.slack_bot_token, self.slack_app_token, self.embedding_model_key]
        keys += [self.get_model_settings(role).model_key for role in (None, *self.roles)]
        values = [part for key in keys for part in _split_tokens(key)]
        return values + [value for name, value in os.environ.items() if name.endswith("_API_KEY")]


def check_token_prefix(variable: str, *tokens: str) -> None:
    """Raise if any of `tokens` lacks the prefix for `variable`.

    Slack's settings list several kinds of token and secret, and its API accepts some of the wrong kinds.
    """
    if (prefix := _TOKEN_PREFIXES[variable]) and not all(token.startswith(prefix) for token in tokens):
        raise EchoesError(
            f"{variable} must begin with {prefix}. This is another of the app's tokens or secrets."
        )


def _split_tokens(tokens: SecretStr | None) -> list[str]:
    return tokens.get_secret_value().replace(",", " ").split() if tokens else []


def get_config_directory() -> Path:
    return Path(os.environ.get(_CONFIG_DIR_VARIABLE) or platformdirs.user_config_path("echoes")).expanduser()


def load_settings() -> Settings:
    _load_env_file()
    _reject_unknown_variables()
    if os.environ.get(_CONFIG_DIR_VARIABLE) and not get_config_directory().is_dir():
        raise EchoesError(f"{_CONFIG_DIR_VARIABLE}: there is no directory {get_config_directory()}.")
    directories = (BUNDLED_DIRECTORY / "config", get_config_directory())
    files = (
        directory / f"{name}.{suffix}"
        for directory in directories
        for name in _CONFIG_FILE_STEMS
        for suffix in ("yaml", "yml")
    )
    values_by_file = {file: _read_settings_file(file) for file in files if file.is_file()}
    try:
        return Settings(**reduce(_merge_settings, values_by_file.values()))
    except ValidationError as error:
        source_text = _describe_source(error.errors()[0]["loc"], values_by_file)
        raise EchoesError(
            f"A setting{source_text} is wrong: {describe_validation_error(error, Settings)}"
        ) from None
    except (SettingsError, RecursionError) as error:
        raise EchoesError(f"A setting is wrong: {error}. Lists and sections are written as JSON.") from None


def _describe_source(location: Sequence[int | str], values_by_file: dict[Path, dict[str, Any]]) -> str:
    variables = (
        _ENV_PREFIX + "__".join(map(str, location[:end])).upper() for end in range(len(location), 0, -1)
    )
    files = (
        str(file) for file in reversed(values_by_file) if location and location[0] in values_by_file[file]
    )
    source = next(filter(os.environ.get, variables), None) or next(files, None)
    return f" in {source}" if source else ""


def _merge_settings(base: Any, override: Any) -> Any:
    """Deep-merge `override` into `base`. None, as from a commented-out section, keeps the base value."""
    if not (isinstance(base, dict) and isinstance(override, dict)):
        return base if override is None else override
    return base | {key: _merge_settings(base.get(key), value) for key, value in override.items()}


def _load_env_file() -> None:
    """Load `ENV_FILE` into `os.environ`, where vendor SDKs read their own variables."""
    try:
        text = read_bytes(ENV_FILE, _MAX_FILE_BYTES).decode("utf-8-sig") if ENV_FILE.is_file() else ""
        values = {}
        for binding in parse_stream(io.StringIO(text, newline=None)):
            if binding.error or (binding.key and binding.value is None):
                raise EchoesError(
                    f"{ENV_FILE}, line {binding.original.line}: write each setting as NAME=value."
                )
            values[binding.key or ""] = binding.value
        os.environ.update(
            {name: value for name, value in values.items() if value and not os.environ.get(name)}
        )
    except ValueError, OSError:
        raise EchoesError(f"{ENV_FILE}: not UTF-8 text. Save it again as UTF-8.") from None
    # A misspelt token variable would silently disable its platform.
    for name in values:
        closest_name = find_similar_name(name, _TOKEN_PREFIXES, strict=True)
        if closest_name and name.upper() not in _TOKEN_PREFIXES and not os.environ.get(closest_name):
            raise EchoesError(
                f"{ENV_FILE}: {sanitize_for_terminal(name, 60)} is not a setting. Did you mean "
                f"{closest_name}?"
            )


def _reject_unknown_variables() -> None:
    fields = (name.upper() for name in Settings.model_fields)
    known_names = [
        _CONFIG_DIR_VARIABLE,
        *(name if name in _TOKEN_PREFIXES else _ENV_PREFIX + name for name in fields),
    ]
    for name in os.environ:
        if name.upper().startswith(_ENV_PREFIX) and name.upper().partition("__")[0] not in known_names:
            raise EchoesError(
                f"{name} is not a setting. Did you mean {find_closest_match(name.upper(), known_names)}?"
            )


def _read_settings_file(file: Path) -> dict[str, Any]:
    data = read_yaml(file, _MAX_FILE_BYTES) or {}
    if not isinstance(data, dict):
        raise EchoesError(f"{file}: must contain lines of the form `key: value`.")
    for key in data:
        if key not in Settings.model_fields:
            raise EchoesError(
                f"{file}: unknown key '{sanitize_for_terminal(key, 60)}'. "
                f"Did you mean '{find_closest_match(key, Settings.model_fields)}'?"
            )
    return data
