"""Everything a person sees and starts."""
