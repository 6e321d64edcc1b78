"""The pages for marking question by question: progress, one pile, all piles, and the rubric."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from flask import Blueprint, abort, request
from werkzeug import Response

from grader.classroom.desk import files
from grader.classroom.desk.links import marker_name
from grader.classroom.desk.visit import visit
from grader.classroom.marking.board import Overtaken
from grader.classroom.marking.piles import Pile, PileKind
from grader.classroom.review.cells import read_number
from grader.classroom.review.rubric import is_sum_of_ticks, letters_of
from grader.errors import InputError
from grader.questions.attachments import attached
from grader.questions.written import beside, split_sentences
from grader.report.outline import findings
from grader.report.wording import points
from grader.result import Status
from grader.words import counted

pages = Blueprint("questions", __name__)

_REUSED_COMMENTS = 9
_HEAVIEST = 1000


class Progress(NamedTuple):
    sample: Pile
    done: int
    total: int

    @classmethod
    def of(cls, piles: list[Pile]) -> "Progress":
        done = sum(len(pile.works) for pile in piles if pile.decision)
        return cls(piles[0], done, sum(len(pile.works) for pile in piles))


@pages.get("/")
def home() -> str:
    board = visit.board
    board.claims.release(visit.marker)
    return visit.page(
        "home",
        queues=[Progress.of(board.piles(item)) for item in board.items()],
        flagged={id: s.settled.flags for id, s in board.standings.items() if s.settled.flags},
        pairs=len(visit.board.folder.similar_pairs(board.run)),
        markers=list(visit.links.read().tokens),
    )


@pages.post("/markers")
def add_marker() -> Response:
    name = marker_name(request.form["name"])
    if name in visit.links.read().tokens:
        raise InputError(f"{name} has a link already.", fix="`--marker` prints it again.")
    link = f"{request.host_url}{visit.links.token_of(name)}/"
    return visit.go(".home", f"Send this link to {name}: `{link}`")


@pages.post("/restore")
def restore() -> Response:
    with visit.board.saving() as decisions:
        return visit.go(".home", f"Restored {counted(len(decisions.restore()), 'decision')}.")


@pages.get("/next")
def next_pile() -> Response:
    return _hand_out(request.args["item"], request.args.get("after", ""))


def _hand_out(item: str, after: str) -> Response:
    """Goes to the next pile that waits or, from one that is marked, to the next such."""
    marked = [pile.key for pile in visit.board.piles(item) if pile.decision]
    if after in marked:
        rest = marked[marked.index(after) + 1 :]
        return visit.go(".pile", item=item, pile=rest[0]) if rest else visit.go(".piles", item=item)
    if pile := visit.board.hand_out(item, visit.marker, after):
        return visit.go(".pile", item=item, pile=pile.key)
    others = (
        "The rest are with other markers." if visit.board.waiting(item) else "That one is done."
    )
    return visit.go(".home", others)


def _asked_for() -> Pile:
    return visit.board.find(request.args["item"], request.args["pile"])


@pages.get("/mark")
def pile() -> str:
    pile = _asked_for()
    if made := pile.decision:
        is_ticked = made.ticked and is_sum_of_ticks(made, pile.rubric)
        form = {"ticked": made.ticked} if is_ticked else {"points": points(made.value)}
        return _pile_page(pile, form | {"comment": made.comment})
    if (holder := visit.board.claims.take(pile.key, visit.marker)) != visit.marker:
        raise Overtaken(f"{holder.name} is marking that one.")
    return _pile_page(pile, {})


@pages.post("/mark")
def mark() -> Response | tuple[str, int]:
    pile, form = _asked_for(), request.form
    ticked = form.getlist("tick")
    try:
        if form.get("stamp", "") != pile.stamp:
            raise InputError("The rubric has just been changed.", fix="Check your ticks, and save.")
        given = pile.read_mark(ticked, form.get("points", ""), form.get("comment", ""))
    except InputError as error:
        visit.message = str(error)
        return _pile_page(pile, form.to_dict() | {"ticked": " ".join(ticked)}), 422
    visit.board.mark(pile, given, visit.marker)
    visit.last[pile.item] = given
    now = visit.board.standings[next(iter(pile.works))].piles[pile.item]
    return _hand_out(pile.item, now.key if pile.decision else pile.key)


def _pile_page(pile: Pile, form: Mapping[str, str]) -> str:
    student, answer, piles = next(iter(pile.works)), pile.answer, visit.board.piles(pile.item)
    attachments = answer.files if answer else ()
    shows_files = not answer or bool(pile.held_because)
    work = visit.work(student) if shows_files or attachments else None
    sent = work.files if work else {}
    # The text of an answer ends with a line for each of its files, which names that file.
    text = re.sub(r"(\n?\[.*checksum \w+\])+$", "", pile.text) if attachments else pile.text
    cells = {
        number: (attached(each, sent) or b"").decode(errors="replace")
        for number, each in enumerate(attachments)
        if each.media_type == "text/markdown"
    }
    sentences = split_sentences("\n\n".join([text, *cells.values()]))
    rubric = [point for point, _ in pile.rubric.values()]
    comments = Counter(p.decision.comment for p in piles if p.decision and p.decision.comment)
    return visit.page(
        "pile",
        pile=pile,
        student=student,
        form=form,
        progress=Progress.of(piles),
        asked=_asked(pile),
        answer=answer,
        text=text,
        cells=cells,
        closest={row[0]: row[1] for row in beside(rubric, sentences).rows if row[1] in sentences},
        comments=[comment for comment, _ in comments.most_common()],
        shortcuts=_REUSED_COMMENTS,
        failures=[f.check for f in findings(pile.problem) if f.check.status is Status.FAILED],
        files=files.listed(sent, pile.held_because) if shows_files and work else None,
        shows_files=shows_files,
    )


def _asked(pile: Pile) -> str:
    """The problem's statement or, for a question, its own section of that. It is Markdown."""
    if pile.kind is not PileKind.ANSWER:
        return pile.problem.statement
    section = rf"^### [^\n]* \(`{re.escape(pile.part.id)}`\)\n(.*?)(?=^### [^\n]* \(`|\Z)"
    found = re.search(section, pile.problem.statement, re.MULTILINE | re.DOTALL)
    return found[1] if found else ""


@pages.post("/keep")
def keep() -> tuple[str, int]:
    """Renews the claim of a page that is still open."""
    visit.board.claims.take(request.args["pile"], visit.marker)
    return "", 204


@pages.post("/undo")
def undo() -> Response:
    with visit.board.saving() as decisions:
        undone = [d for d in decisions.undo(visit.marker.name) if d.student in visit.board.graded]
    if not undone:
        return visit.go(".home", "You have nothing to undo.")
    student, item = undone[0].student, undone[0].item
    message = f"Undone: {points(undone[0].value)} for `{item}`. {undone[0].comment}"
    if pile := visit.board.standings[student].piles.get(item):
        return visit.go(".pile", message, item=item, pile=pile.key)
    return visit.go("students.student", message, alias=visit.alias(student))


@pages.get("/answers")
def piles() -> str:
    """All the piles of an item, or the marked ones that were or were not given a rubric point."""
    every = visit.board.piles(request.args["item"]) or abort(404)
    given, denied = request.args.get("with", ""), request.args.get("without", "")
    point = every[0].rubric.get(given or denied)
    shown = [
        pile
        for pile in every
        if not point
        or (pile.decision and ((given or denied) in letters_of(pile.decision)) == bool(given))
    ]
    return visit.page(
        "piles",
        progress=Progress.of(every),
        piles=shown,
        point=point,
        given=given,
        holders=visit.board.claims.holders(),
    )


@pages.get("/rubric")
def rubric() -> str:
    item = request.args["item"]
    piles = visit.board.piles(item)
    if not (piles and piles[0].rubric):
        abort(404)
    ticks = Counter(t for p in piles if p.decision for _ in p.works for t in letters_of(p.decision))
    return visit.page(
        "rubric", progress=Progress.of(piles), weights=visit.board.weights(item), ticks=ticks
    )


@pages.post("/rubric")
def edit_rubric() -> Response:
    """Saves only what this marker changed, so that another's edit of the moment stays."""
    item, form = request.args["item"], request.form
    rubric = {text: (text, weight) for text, weight in visit.board.weights(item) or abort(404)}
    columns = map(form.getlist, ("was_text", "was_weight", "text", "weight"))
    for was_text, was_weight, typed, number in zip(*columns, strict=False):
        text = was_text if typed.split() == was_text.split() else " ".join(typed.split())
        if not (was_text or text) or (text, number) == (was_text, was_weight):
            continue
        if (weight := read_number(number)) is None or weight > _HEAVIEST:
            fix = f"Give a number from 0 to {_HEAVIEST}."
            raise InputError(f"`{number}` is not a weight.", fix=fix)
        if was_text and was_text not in rubric:
            cause = "Another marker has just reworded that point."
            raise InputError(cause, fix="Open the rubric again.")
        is_as_it_was = was_text and number == was_weight
        rubric[was_text] = text, rubric[was_text][1] if is_as_it_was else weight
    visit.board.edit_rubric(item, list(rubric.values()), visit.marker)
    return visit.go(".rubric", "The rubric is saved, and every ticked mark follows it.", item=item)
