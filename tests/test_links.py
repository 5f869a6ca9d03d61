"""The checkout's links. Those of a copy are tested with the command, and from a wheel."""

from pathlib import Path

from . import links

ROOT = Path(__file__).parents[1]
TOUR = ROOT / "notebooks/00_workbench.ipynb"


def test_every_link_and_picture_from_the_readme_onwards_is_there():
    assert links.broken(ROOT, [ROOT / "README.md"], links.github_anchor) == []


def test_the_readme_links_to_the_tour_and_every_page():
    names = {path.relative_to(ROOT).as_posix() for path in [TOUR, *ROOT.glob("docs/*.md")]}
    assert names - set(links.Page(ROOT / "README.md").links) == set()


def test_the_tour_links_to_every_other_notebook():
    names = {path.name for path in ROOT.glob("notebooks/*.ipynb")}
    assert names - set(links.Page(TOUR).links) == {TOUR.name}


def test_the_walk_finds_each_kind_of_fault_on_a_later_page(tmp_path):
    folder = tmp_path / "copy"
    folder.mkdir()
    (tmp_path / "outside.md").touch()
    (folder / "first.md").write_text("[on](second.md#a-title) [web](https://example.invalid/)")
    (folder / "second.md").write_text(
        '# A title\n\n[a](#lost) [b](lost.md) [c](../outside.md) <img src="lost.png">'
    )
    assert links.broken(folder, [folder / "first.md"], links.github_anchor) == [
        "second.md: #lost",
        "second.md: ../outside.md",
        "second.md: lost.md",
        "second.md: lost.png",
    ]
