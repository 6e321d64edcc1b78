import io
import re
import sys

import pytest

from grader.report.terminal import print_result


class Console(io.TextIOWrapper):
    def isatty(self):
        return True


@pytest.fixture
def shown(monkeypatch):
    def shown(result, *, encoding="utf-8", stream=io.TextIOWrapper, columns=80):
        console = stream(io.BytesIO(), encoding=encoding)
        with monkeypatch.context() as patch:
            patch.setenv("COLUMNS", str(columns))
            patch.setattr(sys, "stdout", console)
            print_result(result)
        return console.buffer.getvalue().decode(encoding)

    return shown


def test_it_gives_the_verdict_of_the_page_in_a_few_lines(build, shown):
    text = shown(build.everything())
    lines = [" ".join(line.split()) for line in text.splitlines()]
    assert "Failed cyclic 4 / 8 bias-not-updated" in lines
    assert "Grader fault broken – / 2 2 pending" in lines
    assert "Score: 9 / 22. 1 of 5 problems passed." in lines
    assert "Your update leaves the bias w₀ where it was." in lines
    assert "Where solution.py, line 9" in lines
    assert len(lines) < 30
    assert max(map(len, text.splitlines())) < 80
    assert "\x1b" not in text


def test_only_the_graders_own_colours_reach_a_terminal(build, shown):
    steering = "\x1b[2J\x1b]0;title\x07\x9b31m\r\u202e[bold red]x[/]"
    text = shown(build.everything(lambda text: text + steering), stream=Console)
    assert "\x1b[31mFailed" in text
    assert "[bold red]x[/]" in text
    assert re.sub(r"\x1b\[\d+m|\r?\n", "", text).isprintable()


@pytest.mark.parametrize("columns", range(40, 50))
def test_no_line_is_a_command_to_a_ci_runner(build, shown, columns):
    commands = "\n::error::x ##[error]x " * 4
    text = shown(build.everything(lambda text: commands + text), columns=columns)
    assert not re.search(r"^\s*::|##\[", text, re.MULTILINE)


def test_a_windows_console_gets_signs_spelt_out(build, shown):
    text = shown(build.everything(lambda text: f"{text} ρ ≤ ‖wₜ‖ é 林"), encoding="cp1252")
    assert "Your update leaves the bias w0 where it was. rho <= ||wt|| é ?" in text
    assert "w = (-1, -1, 3)" in text


def test_a_flood_of_text_is_cut_short(build, shown):
    assert len(shown(build.everything(lambda text: text + " more" * 10_000))) < 12_000


def test_a_cell_that_is_cut_ends_in_dots(build, capsys):
    print_result(build.everything(lambda text: text.replace("(1, 2)", "(1, 2), " * 9)))
    assert re.search(r"(\(1, 2\), ){4}[^\n]{0,8}\.\.\.", capsys.readouterr().out)
