"""The one template environment. It escapes every value that it is given."""

import base64
import contextlib
import functools
import hashlib
from pathlib import Path

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket

from grader.cache import cache_folder, code_fingerprint
from grader.content import TEMPLATES
from grader.report import charts, markup, outline, wording
from grader.report.axes import figure
from grader.report.text import printable
from grader.version import __version__
from grader.words import counted


def render(template: str, /, **values: object) -> str:
    """Fills a template, given by its path in the templates folder: `report/student.html`."""
    return printable(_environment().get_template(template).render(values))


class _CompiledTemplates(FileSystemBytecodeCache):
    """Keeps compiled templates on disk, and does without if the folder cannot be used."""

    def load_bytecode(self, bucket: Bucket) -> None:
        with contextlib.suppress(OSError):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with contextlib.suppress(OSError):
            Path(self.directory).mkdir(parents=True, exist_ok=True)
            super().dump_bytecode(bucket)


def _script_hash(script: str) -> str:
    """How a content security policy names the one script that may run."""
    return "sha256-" + base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()


@functools.cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        bytecode_cache=_CompiledTemplates(str(cache_folder()), f"{code_fingerprint()}-%s"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        adjustments=outline.adjustments,
        check_remark=wording.check_remark,
        counted=counted,
        earned=wording.earned,
        figure=figure,
        final=wording.final,
        findings=outline.findings,
        gallery=outline.gallery,
        heading=wording.heading,
        held_work=outline.held_work,
        highlight=markup.highlight,
        layout=charts.layout,
        markdown=markup.markdown,
        pending_sentence=wording.pending_sentence,
        place=wording.place,
        points=wording.points,
        question_text=outline.question_text,
        script_hash=_script_hash,
        signed=wording.signed,
        standing=wording.standing,
        state=wording.state,
        status_name=(wording.STATUS_NAMES | {"held": "Held"}).__getitem__,
        verdict=wording.verdict,
        width_needed=outline.width_needed,
        with_code=markup.with_code,
        with_maths=markup.with_maths,
    )
    environment.tests.update(
        about_a_file=wording.is_about_a_file,
        faulty=outline.has_fault,
        held=outline.is_held,
        differs_from=wording.differs_from,
        unbroken=outline.is_unbroken,
    )
    environment.globals.update(version=__version__, HELD=wording.HELD)
    return environment
