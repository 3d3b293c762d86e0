"""Who holds which seat or screen, and what the table must agree to."""
