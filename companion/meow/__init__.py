"""Fight Right Meow: Scratching Posts, dice battles and augment tallies."""
