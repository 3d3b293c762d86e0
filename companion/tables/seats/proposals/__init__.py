"""What cannot be taken back, and touches others, is proposed first and done once they agree."""
