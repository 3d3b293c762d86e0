"""What happens in the base during a round. `rounds` puts it in order."""
