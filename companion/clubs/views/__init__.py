"""A club's pages: the staff's, a member's own, and those behind its link."""
