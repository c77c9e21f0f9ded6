"""What a question asks for. Patterns do the work, since a tagger misreads "Why do people like X?"."""

from blogsum.question.analysis import analyze_question
from blogsum.question.meaning import Form, Question, QuestionType

__all__ = ["Form", "Question", "QuestionType", "analyze_question"]
