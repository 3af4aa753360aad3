"""Finds damage and trouble with the disk, and gets past them. design/saving.md lists what is survived."""
