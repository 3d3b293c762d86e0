"""An event's pages. Every form also works as a plain POST, with no script."""
