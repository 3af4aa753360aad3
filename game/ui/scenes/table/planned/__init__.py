"""The table of somebody who has a plan."""
