"""The first stage: files as people have them become submissions and data sets."""
