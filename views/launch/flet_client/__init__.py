"""Every edit to Flet's client and every use of Flet's private parts. All of it fits the pinned version only.

docs/flet.md names the test that fails without each, and says how to upgrade.
"""
