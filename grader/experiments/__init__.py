"""Homework experiments: run a rule many times, and report one number about the runs."""

from grader.experiments.datasets import datasets
from grader.experiments.experiment import Experiment, Setup
from grader.experiments.ranges import Estimate
from grader.experiments.sample import estimate

__all__ = ["Estimate", "Experiment", "Setup", "datasets", "estimate"]
