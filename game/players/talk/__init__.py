"""The computer players' table talk: `noticing` sees what is worth a word, and `banter` finds the word."""
