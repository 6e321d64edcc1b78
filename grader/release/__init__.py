"""What staff hand out: a repository for students, and bundles for autograders."""
