"""The screens of Rats to Riches."""
