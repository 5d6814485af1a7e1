"""The `rabbitgen` command."""
