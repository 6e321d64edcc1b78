"""Conceptual questions: the banks that hold them, and the marking of answers.yaml."""

from grader.questions.attachments import attached
from grader.questions.bank import questions_of
from grader.questions.computed import experiment_questions, handouts
from grader.questions.finding import answer_files_used
from grader.questions.marking import mark_answers
from grader.questions.sheets import blank_answers, model_answers, public_bank, question_sheet

__all__ = [
    "answer_files_used",
    "attached",
    "blank_answers",
    "experiment_questions",
    "handouts",
    "mark_answers",
    "model_answers",
    "public_bank",
    "question_sheet",
    "questions_of",
]
