"""A lasting roster, its evenings and its seasons. Each evening is an event."""
