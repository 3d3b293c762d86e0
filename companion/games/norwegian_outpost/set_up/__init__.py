"""Before the first round: characters, the components' numbers and the deal."""
