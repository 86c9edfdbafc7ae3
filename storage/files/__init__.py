"""Files on a disk: reading JSON, and saving TinyDB documents."""
