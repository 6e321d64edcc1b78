"""Problems and assignments: what is asked, and for how many points."""
