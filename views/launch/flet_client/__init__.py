"""Our edits to Flet's client, and our uses of Flet's private parts. They fit the pinned version only.

docs/flet.md lists them, with the few that live elsewhere, and says how to upgrade.
"""
