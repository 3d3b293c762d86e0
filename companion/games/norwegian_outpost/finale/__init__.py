"""The chase to the UFO, and its launch."""
