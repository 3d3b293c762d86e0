"""Many tables at once: who has signed up, and who sits where."""
