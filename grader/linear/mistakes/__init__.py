"""The known mistakes of linear learners, each a variation of the one `Learner`."""
