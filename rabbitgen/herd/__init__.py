"""Whole herds: reading their records, and resolving them jointly."""
