import json

QUESTIONS = "concepts", "write-up"
SHOWN = {
    "all-correct": {},
    "confused-concepts": {},
    "copied-original": {},
    "copied-renamed": {},
    "correct-with-lists": {},
    "count-off-by-one": {"pla-cyclic": "count-off-by-one"},
    "essay-and-figure": {},
    "essay-as-pdf": {},
    "fixed-seed": {"pla-shuffled": "fixed-seed"},
    "index-error": {"pla-random": "crashed"},
    "library-fit": {"pla-cyclic": "not-this-algorithm"},
    "never-halts": {"pla-cyclic": "never-halts"},
    "pocket-aliasing": {"pocket": "returns-last-weights"},
    "restarts-scan": {"pla-cyclic": "restarts-scan"},
    "streak-not-reset": {"pla-random": "streak-not-reset"},
    "winnow-scales-everything": {"winnow": "updates-inactive-features"},
}


def test_each_sample_shows_what_it_is_named_for(cli, tmp_path):
    run = cli("demo", "--json", cwd=tmp_path)
    assert run.returncode == 0, run.stderr
    results = {result["student"]: result for result in json.loads(run.stdout)["students"]}
    assert {problem["status"] for problem in results.pop("not-started")["problems"]} == {"missing"}
    held = results.pop("written-in-cpp")
    assert (held["score"], held["pending"]) == (20, 80)

    def failures(result):
        code = (problem for problem in result["problems"] if problem["id"] not in QUESTIONS)
        return {p["id"]: p["mistakes"][0] for p in code if p["status"] != "passed"}

    assert {student: failures(result) for student, result in results.items()} == SHOWN
    full = {student for student, result in results.items() if result["score"] == 100}
    assert full == {name for name, mistakes in SHOWN.items() if not mistakes} - {
        "confused-concepts"
    }
