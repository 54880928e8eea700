from twister_sim import Game, Tile

CORRIDOR = """
case: A corridor with a pit
  line yellow 0,5
  wall 0,0 east 0,1 east 0,2 east 0,3 east 0,4 east
  pit-trap 0,2
"""


def board_with(*lines):
    board = Game.from_case("\n".join([CORRIDOR, *lines])).board()
    return board, *(character.id for character in board.characters())


def test_a_tile_has_its_terrain_and_its_sides():
    board, *_ = board_with("blue warrior 0,0", "yellow troll 4,4")
    assert board.tile([0, 2]) == Tile("pit-trap", False, None, "wall", None, None)
    assert board.tile((9, 0)) is board.tile((1000, 0)) is None
    assert board.adjacent((0, 0)) == [(0, 1)]
    assert len(board.squares()) == 25 + 10


def test_a_pit_stops_a_warrior_and_walls_hold_it_in():
    board, warrior, _ = board_with("blue warrior 0,0", "yellow troll 4,4")
    assert board.distances(warrior) == {(0, 0): 0, (0, 1): 1}
    assert board.distances(warrior, start=(0, 3)) == {(0, 3): 0, (0, 4): 1, (0, 5): 2}


def test_a_rope_leads_over_the_pit_to_the_exit():
    board, goblin, _ = board_with("blue goblin 0,0 with rope", "yellow troll 4,4")
    assert board.distances(goblin) == {(0, y): y for y in range(6)}
    assert board.exits(goblin) == {(x, 5): 2 for x in range(10)}


def test_a_wizard_flies_over_the_pit_and_cannot_stop_there():
    board, wizard, _ = board_with("blue wizard 0,0", "yellow troll 4,4")
    assert board.distances(wizard) == {(0, y): y for y in (0, 1, 3, 4, 5)}


def test_a_rope_spans_one_pit_and_does_not_keep_a_wizard_from_flying_over_two():
    for piece, gets_across in (("goblin", False), ("wizard", True)):
        board, one, _ = board_with(
            "pit-trap 0,3", f"blue {piece} 0,0 with rope", "yellow troll 4,4"
        )
        assert ((0, 4) in board.distances(one)) == gets_across


def test_sight_ends_at_a_wall_and_at_a_character():
    board, wizard, _ = board_with("blue wizard 0,0", "yellow troll 0,3")
    assert board.sight(wizard) == [(0, 1), (0, 2), (0, 3)]


def test_a_fight_has_each_sides_sum():
    tokens = "blue warrior 1,0 with sword", "yellow troll 3,3", "blue goblin 3,4"
    board, warrior, troll, _ = board_with(*tokens)
    assert board.fight(warrior, troll) is None
    assert board.fight(warrior, troll, at=(3, 4)) is None
    combat = board.fight(warrior, troll, at=(3, 2))
    assert (combat["attack"]["strength"], combat["defence"]["strength"]) == (3 + 1 + 1, 4)


def test_no_plain_move_is_shorter_than_its_distance(moments):
    for game in moments:
        board = game.board()
        distances = {one.id: board.distances(one.id) for one in board.characters()}
        for move in game.options():
            if move.keys() == {"type", "by", "path"} and move["type"] == "move":
                end = tuple(move["path"][-1])
                if all(board.tile(at).walkable for at in move["path"]):
                    assert distances[move["by"]][end] <= len(move["path"])
