"""What rooms need to know of the layer of several workers, which only the `hall` extra can load."""

# A group, and the type of its one message: news may have been missed, so read the database again.
RECHECK = "recheck"
