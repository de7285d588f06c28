"""Evaluates a story's conditions against the campaign's state and memory."""

from engine.campaign.content.script_parser import ConditionClause, parse_condition
from engine.campaign.context import CampaignContext
from engine.campaign.memory_writer import build_memory_scene, build_scene_event_id
from engine.campaign.state import PARTY_NODE_ID
from engine.memory.rumours import build_rumour_id, list_rumours


def evaluate_condition(context: CampaignContext, condition: str, target_id: str = PARTY_NODE_ID) -> bool:
    """Disposition clauses refer to `target_id`, the party or a hero. Romance refers to `context.hero`."""
    return all(
        any(_evaluate_clause(context, clause, target_id) != clause.negated for clause in group)
        for group in parse_condition(condition)
    )


def _evaluate_clause(context: CampaignContext, clause: ConditionClause, target_id: str) -> bool:
    state, subject = context.state, clause.subject
    match clause.kind:
        case "played":
            return subject in state.played_scene_ids
        case "completed":
            return subject in state.overlay.completed_quest_ids
        case "averted":
            return subject in state.overlay.averted_outcomes
        case "with":
            return subject in context.present_ids
        case "joined":
            return subject in state.party.members
        case "chapter":
            return subject in context.world.list_chapters_up_to(state.chapter_id)
        case "romance_allowed":
            return context.turn.server.romance
        case "gold":
            return sum(state.party.members[hero].gold for hero in state.hero_ids) >= clause.threshold
        case "knows":
            return context.memory.has_knowledge_of(subject, build_scene_event_id(clause.detail))
        case "rumour":
            rumour_id = build_rumour_id(build_scene_event_id(subject))
            rumours = list_rumours(context.memory, build_memory_scene(context))
            return any(rumour.id == rumour_id for rumour in rumours)
        case "feeling":
            target = context.hero.id if clause.detail == "romance" else target_id
            level: int = getattr(context.memory.get_disposition(subject, target), clause.detail)
            return level >= clause.threshold
