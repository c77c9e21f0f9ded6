"""How often "nothing answers this" is said: of another domain's documents, and wrongly of a case's own.

python -m eval.refusals
"""

from collections import defaultdict
from random import Random

from blogsum.corpus import Corpus
from blogsum.evaluation.cases import Case, load_sets
from eval.data import DATA
from eval.halves import half

SEED = 0
DOMAINS = {
    "space": "hotels",
    "suggestion": "hotels",
    "argkp": "debates",
    "stance": "debates",
    "techsumbench": "programming",
    "comparison": "comparisons",
}


def domain(set_name: str, case: Case) -> str:
    is_hotel = any(word in case.topic.lower() for word in ("otel", " inn "))  # Opinosis has both kinds.
    return DOMAINS.get(set_name, "hotels" if is_hotel else "products")


def refuses(corpus: Corpus, case: Case) -> bool:
    return not corpus.summarize(topic=case.topic, question=case.question, max_words=case.max_words).quotes


def main() -> None:
    random = Random(SEED)
    by_domain = defaultdict(list)
    for name, cases in load_sets([DATA / "summaries", DATA / "answers"]).items():
        for case in half(cases, "held-out"):
            by_domain[domain(name, case)].append(case)
    rightly, wrongly = [], []
    for name, cases in by_domain.items():
        for case in cases:
            foreign = random.choice(by_domain[random.choice([other for other in by_domain if other != name])])
            rightly.append(refuses(Corpus(foreign.documents), case))
            wrongly.append(refuses(Corpus(case.documents), case))
            if wrongly[-1] or not rightly[-1]:
                print(f"{'Refused' if wrongly[-1] else f'Answered from {foreign.id}'}: {case.question}")
    print(f"Another domain's documents: refused {sum(rightly)} of {len(rightly)} held-out questions")
    print(f"Their own documents: refused {sum(wrongly)} of {len(wrongly)}")


if __name__ == "__main__":
    main()
