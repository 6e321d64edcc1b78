"""What a correct program gives on a data file, for the learner who has no answer sheet."""
