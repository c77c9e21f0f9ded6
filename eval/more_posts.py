"""Rebuild 32 more topics of labelled blog posts, for `blogsum eval`. They are for measuring only.

python -m eval.more_posts POSTS.jsonl FOLDER

POSTS.jsonl is the Blog Authorship Corpus, as for eval/index_archive.py. The labels are a model's. In
FOLDER/development and FOLDER/held-out, a topic has 42 bloggers' posts, chosen for opinion words near its
name. In FOLDER/search it has hundreds that merely name it, labelled round the mentions. Thresholds were never
set with FOLDER/held-out.
"""

import argparse
import json
from pathlib import Path
from zlib import crc32

LABELS = Path(__file__).with_suffix(".jsonl")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("posts", type=Path)
    parser.add_argument("folder", type=Path)
    options = parser.parse_args()
    collections = list(map(json.loads, LABELS.read_text(encoding="utf-8").splitlines()))
    checks = {key: check for own in collections for key, check in own["documents"]}
    with options.posts.open(encoding="utf-8") as lines:
        posts = {post["id"]: post for post in map(json.loads, lines) if post["id"] in checks}
    for key, check in checks.items():
        if key not in posts or crc32(posts[key]["text"].encode()) != check:
            parser.error(f"{options.posts} lacks the text that was labelled as {key}.")
    for own in collections:
        file = options.folder / own.pop("file")
        file.parent.mkdir(parents=True, exist_ok=True)
        own["documents"] = [posts[key] for key, _ in own["documents"]]
        file.write_text(json.dumps(own), encoding="utf-8")


if __name__ == "__main__":
    main()
