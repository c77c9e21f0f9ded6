"""Floors a little under the figures in taggers/question.md, and the labels that they rest on."""

from random import Random

import pytest

from blogsum.question.labels import CLASSES, parts_of
from eval.questions import UNDERSTOOD, measure
from taggers.question_data import development_questions, framed_questions, training_questions


@pytest.mark.parametrize(("is_topic_given", "floor"), [(False, 0.85), (True, 0.87)])
def test_held_out_questions_are_understood(is_topic_given, floor):
    assert measure(development_questions(), is_topic_given)[UNDERSTOOD] >= floor


def test_the_model_can_give_every_label_that_it_is_taught():
    for example in training_questions() + framed_questions(2000, Random(0)):
        assert (example.kind, example.side) in CLASSES, example
        assert example.labels.parts.keys() <= parts_of(example.kind), example
