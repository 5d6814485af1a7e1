"""The engine that every game shares."""
