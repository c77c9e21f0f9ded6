"""What a question asks for, as a trained model reads it (taggers/question.md)."""

from blogsum.question.analysis import analyze_question
from blogsum.question.meaning import Form, Question, QuestionType

__all__ = ["Form", "Question", "QuestionType", "analyze_question"]
