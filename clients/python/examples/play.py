"""A game in the terminal: python3 play.py [SERVER]. Type a card and a cell, or nothing to take the hint."""

import sys

from sequence_opponent import Game, SequenceClient, ServiceError

client = SequenceClient(sys.argv[1]) if sys.argv[1:] else SequenceClient.local()
game = Game.start(client, [{"name": "You"}, {"computer": {"strength": 50}}])
while not game.over:
    view = game.view(0)
    chips = {cell: mark for mark, team in zip("XO", view.position.teams) for cell in team.chips}
    for cell, card in enumerate(view.rules.layout):
        print(f"{cell:2}:{chips.get(cell, card):2}", end="\n" if cell % 10 == 9 else " ")
    print("You are X, and hold", *view.position.hand)
    typed = dict(zip(("card", "cell"), (sys.stdin.readline() or sys.exit()).split()))
    try:
        game.play(typed or game.hint().move)
    except (ServiceError, TypeError, ValueError) as error:
        print(error)
print("A draw" if game.winner is None else ["You win", "The computer wins"][game.winner])
