"""One small class of queries for each noun. A method that ends in -ing gives statements for a transaction."""
