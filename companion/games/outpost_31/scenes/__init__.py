"""What the shared screen makes of the big moments."""
