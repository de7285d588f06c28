"""Writes a graph for tools such as Gephi and yEd."""

import json
import re
from collections.abc import Iterable
from pathlib import Path

from adapters.files.output_files import write_file
from engine.memory.graph_types import Edge, Node

_INVALID_XML_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def export_graphml(nodes: Iterable[Node], edges: Iterable[Edge], file: Path) -> None:
    import networkx as nx

    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
    for node in nodes:
        attributes = {
            "label": _sanitize_xml(node.name),
            "type": _sanitize_xml(node.type),
            "importance": float(node.importance),
        }
        graph.add_node(_sanitize_xml(node.id), **attributes, **_build_common_attributes(node))
    for edge in edges:
        attributes = {"relation": _sanitize_xml(edge.relation), "weight": float(edge.weight)}
        graph.add_edge(
            _sanitize_xml(edge.source),
            _sanitize_xml(edge.target),
            _sanitize_xml(edge.id),
            **attributes,
            **_build_common_attributes(edge),
        )
    document = "\n".join(['<?xml version="1.0" encoding="utf-8"?>', *nx.generate_graphml(graph)])
    write_file(file, document)


def _build_common_attributes(element: Node | Edge) -> dict[str, str]:
    """Return the scope and properties of `element`. GraphML has no nested values, so they are JSON."""
    properties = json.dumps(element.properties, ensure_ascii=False)
    return {"scope": element.scope.scope_type, "properties": _sanitize_xml(properties)}


def _sanitize_xml(text: str) -> str:
    return _INVALID_XML_CHARACTER.sub("\ufffd", text)
