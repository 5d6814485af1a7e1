"""Rabbit text in and out: colour names, genotypes and breeders' short forms."""
