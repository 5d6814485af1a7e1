"""What a whole pedigree says of its genes. `posterior` runs the steps; docs/herds.md describes the method."""
