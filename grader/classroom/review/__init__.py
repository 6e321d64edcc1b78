"""What a TA decides, kept apart from the automatic results and laid over them."""
