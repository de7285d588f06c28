"""Replacements for any coroutine function, which inject a failure."""

import asyncio

from engine.storage.document_store import StoreUnavailableError


async def raise_unavailable(*arguments, **options):
    raise StoreUnavailableError("The store is down.")


async def block_forever(*arguments, **options):
    await asyncio.Event().wait()
