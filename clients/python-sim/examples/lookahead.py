"""For duels: tries its likeliest actions in a sampled game, up to the end of the reply."""

from twister_client import Decision, run
from twister_client.wire import Command

from twister_sim import Game, suggest


def worth(game: Game, seat: int) -> float:
    """The lead in points, with a part of one for each character that is near its exit."""
    board, lead = game.board(seat), float(game.scores[seat] - game.scores[1 - seat])
    if game.over:
        return 10 * lead
    for one in board.characters():
        rows, reach = {y for _, y in board.exits(one.id)}, board.distances(one.id)
        steps = [n + 2 * abs(y - row) for row in rows for (_, y), n in reach.items()]
        moves = min(steps, default=99) / max(one.speed, 1)
        value = -0.3 if one.wounded else 0.15 + 0.7 * 0.85**moves
        lead += value if one.owner == seat else -value
    return lead


def after_reply(game: Game) -> Game:
    """Lets `greedy` finish this turn and play the next."""
    turns = 0
    while not game.over and (turns := turns + (game.kind == "action_card")) < 2:
        game.apply(game.suggest("greedy", seed=0))
    return game


def choose(asked: Decision) -> Command:
    usual = suggest("greedy", asked)
    if asked.kind != "action":
        return usual
    guess, seat = Game.sample(asked), asked.seat
    others = [option for option in asked.options if option != usual]
    others.sort(key=lambda option: -worth(guess.after(option), seat))
    # One sample is noisy, so another action must be clearly better.
    return max(
        [usual, *others[:4]],
        key=lambda it: worth(after_reply(guess.after(it)), seat) + 0.1 * (it == usual),
    )


if __name__ == "__main__":
    run(choose)
