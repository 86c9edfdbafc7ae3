"""The record, which is how a game is saved and sent. docs/record.md describes it."""
