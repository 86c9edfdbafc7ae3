"""The screens of Fight Right Meow."""
