"""The marking desk: the pages that `grader review --web` serves."""
