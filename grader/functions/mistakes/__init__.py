"""For each rule, the known ways to get it wrong, and what to tell the student."""
