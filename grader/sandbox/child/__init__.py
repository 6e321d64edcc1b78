"""What runs inside the child, beside the student's code. Nothing here is a defence."""
