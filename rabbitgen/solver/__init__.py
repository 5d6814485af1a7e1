"""The constraint solver: a buck, a doe and their kits, solved jointly."""
