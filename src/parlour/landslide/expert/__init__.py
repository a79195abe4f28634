"""The expert level: it learns the rivals' habits, values every sale, and bids for the best odds."""
