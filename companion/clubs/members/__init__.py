"""Who belongs to a club, and who is here tonight."""
