"""The migration from format 1 to format 2."""

from engine.migrations.erased_words import attribute_corrections, complete_past_erasures
from engine.migrations.hero_standings import copy_party_standing_to_heroes
from engine.migrations.puzzle_authors import backfill_author_exposures
from engine.migrations.puzzle_games import backfill_exposures, backfill_host_timeouts, backfill_puzzle_locks
from engine.migrations.puzzle_ratings import mark_unrated_puzzles
from engine.migrations.runner import MigrationStep

# Run in this order. Each step has its own module in this package. See `MigrationStep` for its contract.
MIGRATION_STEPS: tuple[MigrationStep, ...] = (
    mark_unrated_puzzles,
    backfill_exposures,
    backfill_author_exposures,
    backfill_puzzle_locks,
    attribute_corrections,
    complete_past_erasures,
    copy_party_standing_to_heroes,
    backfill_host_timeouts,
)
