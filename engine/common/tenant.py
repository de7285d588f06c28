"""The server, thread and priority of the current task, for fair scheduling of shared resources."""

from collections.abc import Awaitable
from contextvars import ContextVar
from typing import NamedTuple


class Tenant(NamedTuple):
    server: str
    thread: str


# Shared by all work that no message caused, such as start-up and CLI subcommands.
_SYSTEM_TENANT = Tenant(server="", thread="")

current_tenant = ContextVar("current_tenant", default=_SYSTEM_TENANT)
is_low_priority = ContextVar("is_low_priority", default=False)


async def run_at_low_priority[Result](work: Awaitable[Result]) -> Result:
    """Await `work`, whose inference runs only while no other is pending.

    `work` must hold no lock that a turn needs, or that turn would wait for all low-priority work.
    """
    with is_low_priority.set(True):
        return await work
