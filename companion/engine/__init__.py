"""What every game is built from. Pure: no Django, no clock, no disk."""
