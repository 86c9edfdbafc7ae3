"""The record book: what finished games add up to."""
