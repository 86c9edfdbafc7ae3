"""The rules of the three games and the score sheet, as pure functions over a record of moves."""
