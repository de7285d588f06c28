"""Snapshots of a document store."""


async def read_contents(store):
    """Return the data of every document in `store`, by path."""
    return {document.path: document.data async for document in store.walk()}
