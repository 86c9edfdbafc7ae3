"""The pages of the record book."""
