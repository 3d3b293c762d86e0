"""Who Goes There?, second edition: the Vulnerable deck, the Clickers and the escape."""
