"""How events become a club's evenings."""
