"""The screens that look back: history, review, career and the deck check."""
