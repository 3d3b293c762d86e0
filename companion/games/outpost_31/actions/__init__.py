"""What characters do in a turn: chores, fights, tests and journeys."""
