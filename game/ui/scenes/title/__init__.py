"""The title screen. Its layout is apart, so that the menu can be shown before anything else has loaded."""
