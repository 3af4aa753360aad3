"""The title screen. Its menu is apart, so that it can be shown before anything else has loaded."""
