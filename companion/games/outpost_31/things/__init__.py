"""The Things: who is one, how they come into the open, and what monsters do."""
