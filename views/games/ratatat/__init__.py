"""The screens of Rat-A-Tat Cat."""
