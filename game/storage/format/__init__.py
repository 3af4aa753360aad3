"""How things are written: the tables of the file, and the records in them. design/saving.md has the rules."""
