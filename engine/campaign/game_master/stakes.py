"""Tells a player what a proposal would take and risk, before they confirm it."""

from collections.abc import Iterable, Iterator

from engine.campaign.content.story_schema import StoryScene
from engine.campaign.context import CampaignContext
from engine.campaign.game_master.ruling_schema import Pay, Proposal


def get_success_scene(scene: StoryScene) -> StoryScene:
    return scene.won if scene.check and scene.won else scene


def collect_payments(proposal: Proposal) -> set[int]:
    """Return the total that the hero willingly pays in each outcome that has a payment."""
    return {
        sum(effect.gold for effect in outcome.effects if isinstance(effect, Pay))
        for outcome in filter(None, (proposal.success, proposal.failure))
    } - {0}


def describe_stakes(context: CampaignContext, proposal: Proposal, scene: StoryScene) -> str:
    """Return the check, the cost and the kinds of risk. The outcomes' text and gains are not disclosed."""
    translate, success = context.translate, get_success_scene(scene)

    def format_list(key: str, values: Iterable[str]) -> str:
        text = translate("quest.talk.name_separator").join(dict.fromkeys(values))
        return text and translate(f"quest.ruling.stakes.{key}", values=text)

    gold = max(0, -success.gold, *collect_payments(proposal))
    costs = [translate("quest.ruling.gold", gold=gold)] * bool(gold)
    costs += [context.hero.get_item(item_id).name for item_id in success.takes]
    risks = list(_iter_risks(success))
    if failure := scene.check and scene.lost:
        risks += [*_iter_risks(failure), *["gold"] * (-failure.gold > gold), *["item"] * bool(failure.takes)]
    sentences = (
        format_list("check", [context.world.rules.axes[scene.check.axis].name] if scene.check else []),
        format_list("cost", costs),
        format_list("risk", (translate(f"quest.ruling.risks.{risk}") for risk in risks)),
    )
    return "".join(sentences)


def _iter_risks(outcome: StoryScene) -> Iterator[str]:
    """Yield the keys under `quest.ruling.risks` of what `outcome` harms, apart from gold and items."""
    if outcome.health < 0:
        yield "health"
    if any(min(reaction.approval, reaction.trust, -reaction.fear) < 0 for reaction in outcome.feel.values()):
        yield "goodwill"
    if outcome.prices > 0:
        yield "prices"
    if outcome.fight:
        yield "fight"
