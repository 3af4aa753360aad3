"""One module or package for each screen. Scenes handle, update and draw; they hold no rules."""
