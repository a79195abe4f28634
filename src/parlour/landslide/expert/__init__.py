"""The expert: a best response to a model of the rivals' bids, judged by a value network."""
