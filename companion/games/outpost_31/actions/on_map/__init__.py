"""The same deeds, with the app's map to say where they are possible and whom they reach."""
