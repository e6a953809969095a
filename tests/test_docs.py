"""The examples in the README and the docs are run, so they stay true."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from allfives.games import read_record
from tests.commands import allfives

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(language):
    fence = re.compile(rf"^```{language}\n(.*?)^```", re.MULTILINE | re.DOTALL)
    return [(page, block) for page in PAGES for block in fence.findall(page.read_text())]


@pytest.mark.slow
@pytest.mark.parametrize("page", sorted({page for page, _ in blocks("pycon")}), ids=lambda page: page.name)
def test_python_examples(page):
    text = "\n".join(block for source, block in blocks("pycon") if source == page)
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(
        doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    )
    assert (results.failed, results.attempted > 0) == (0, True)


@pytest.mark.parametrize(
    "block", [block for _, block in blocks("console") if re.match(r"\$ allfives (count|trick)", block)]
)
def test_worked_counts(block):
    command, _, output = block.partition("\n")
    assert allfives(*shlex.split(command)[2:]).stdout == output


@pytest.mark.parametrize("block", [block for _, block in blocks("text") if block.startswith("format:")])
def test_example_records(block):
    assert read_record(block).hands


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r'(?:\]\(|src=")(?!https?:)([^)#"]+)', re.sub("(?s)```.*?```", "", page.read_text()))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_to_headings_find_them(page):
    def anchors(name):
        headings = re.findall(r"^#+ (.*)", (page.parent / (name or page.name)).read_text(), re.MULTILINE)
        return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]

    links = re.findall(r"\]\(([\w/.-]+\.md|)#([^)]+)\)", page.read_text())
    assert [(name, anchor) for name, anchor in links if anchor not in anchors(name)] == []
