"""From the evenings' results to a season's standings and a member's record."""
