"""Games that arrive in a file or a link."""
