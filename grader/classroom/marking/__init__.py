"""What waits for a person and who is marking it: the logic behind the terminal and the desk."""
