from engine.puzzle.schema import Puzzle

LAMP = {
    "id": "lamp",
    "puzzle_statement": "He turns off the lamp.",
    "answer": "It is a lighthouse.",
    "rating": "teen",
}


def test_a_puzzle_without_the_newer_keys_has_the_digest_that_version_0_2_stored():
    assert Puzzle.model_validate(LAMP).digest == "f8aa5b192dd597584c154fc8"


def test_the_story_id_defaults_to_the_puzzle_id_and_survives_a_round_trip():
    retelling = Puzzle.model_validate(LAMP | {"id": "deng", "story_id": "lamp"})
    assert Puzzle.model_validate(LAMP).effective_story_id == "lamp"
    assert Puzzle.model_validate(retelling.model_dump()).effective_story_id == "lamp"
