"""What the protos say of a field beyond its type. Written by scripts/generate. Do not edit."""

HINTS = {
    "sequence.v1.Game.deck": "a card is its rank and suit, such as \"5H\" or \"10S\"",
    "sequence.v1.Step.hand": "a card is its rank and suit, such as \"5H\" or \"10S\"",
    "sequence.v1.Rules.layout": "a card is its rank and suit, such as \"5H\" or \"10S\"",
    "sequence.v1.Line.cells": "a cell is 10 * row + column on a board of ten columns",
    "sequence.v1.Team.chips": "a cell is 10 * row + column on a board of ten columns",
    "sequence.v1.Team.locked": "a cell is 10 * row + column on a board of ten columns",
    "sequence.v1.Position.to_move": "the team's index in position.teams, counted from 0",
    "sequence.v1.Position.hand": "a card is its rank and suit, such as \"5H\" or \"10S\"",
    "sequence.v1.Position.discards": "a card is its rank and suit, such as \"5H\" or \"10S\"",
    "sequence.v1.Position.board": "a cell holds a team's name, or null if it is empty",
    "sequence.v1.Move.card": "a card is its rank and suit, such as \"5H\" or \"10S\"",
    "sequence.v1.Move.cell": "a cell is 10 * row + column on a board of ten columns"
}

GRIDS = {
    "sequence.v1.Rules.layout": 2,
    "sequence.v1.Position.board": 0,
    "tictactoe.v1.AnalyzeRequest.board": 0,
    "tictactoe.v1.ChooseMoveRequest.board": 0
}
