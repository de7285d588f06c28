"""Adds localized text to the campaign's charts."""

from adapters.charts import PillowChartRenderer
from bot.features.campaign.card_components import format_approval
from bot.wording import Translator
from engine.campaign.events import AttitudeShown
from engine.text.normalization import Language


class LocalizedChartRenderer(PillowChartRenderer):
    def render_attitude_chart(self, attitude: AttitudeShown, language: Language) -> bytes:
        approval = attitude.levels["approval"]
        translate = Translator(language)
        standing = format_approval(attitude.stage, approval, translate)
        hero_line = translate("quest.standing.heroes", names=attitude.hero_name, standing=standing)
        return self.render_causes_chart(f"{attitude.name}\n{hero_line}", approval, attitude.causes)
