"""Packages with compiled code are asked for on exactly the platforms where they have wheels."""

import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from scripts.install import pip_installs

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))["project"]
ALL = ["httptools", "numba", "uvloop", "webpush"]


def conditional_requirements(system, machine, python, implementation="cpython"):
    environment = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    environment["implementation_name"] = implementation
    requirements = map(Requirement, PROJECT["dependencies"])
    return [each for each in requirements if each.marker and each.marker.evaluate(environment)]


@pytest.mark.parametrize(
    ("system", "machine", "python", "expected"),
    [
        ("linux", "x86_64", "3.11", ALL),
        ("linux", "aarch64", "3.14", ALL),
        ("linux", "i686", "3.12", []),
        ("linux", "armv7l", "3.12", []),
        ("darwin", "arm64", "3.14", ALL),
        ("darwin", "x86_64", "3.13", ["cryptography", *ALL]),
        ("darwin", "x86_64", "3.14", ["cryptography", "httptools", "uvloop", "webpush"]),
        ("win32", "AMD64", "3.11", ["httptools", "numba", "webpush"]),
        ("win32", "x86", "3.12", ["httptools"]),
        ("win32", "ARM64", "3.11", ["httptools"]),
        ("win32", "ARM64", "3.12", ["httptools", "numba"]),
        ("freebsd14", "arm64", "3.12", []),
    ],
)
def test_each_platform_gets_what_has_wheels(system, machine, python, expected):
    assert sorted(each.name for each in conditional_requirements(system, machine, python)) == expected


def test_pypy_gets_none_of_them():
    assert conditional_requirements("linux", "x86_64", "3.11", "pypy") == []


def test_an_intel_mac_gets_the_last_numba_that_was_built_for_it():
    (numba,) = (each for each in conditional_requirements("darwin", "x86_64", "3.13") if each.name == "numba")
    assert list(numba.specifier.filter(["0.62.1", "0.63.0"])) == ["0.62.1"]


@pytest.mark.parametrize(("libc", "is_64_bit"), [("", True), ("musl", True), ("glibc", False)])
def test_the_install_script_leaves_numba_out_where_markers_cannot(libc, is_64_bit, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    dependencies, project = pip_installs(libc, is_64_bit)
    left_out = {Requirement(each).name for each in set(PROJECT["dependencies"]) - set(dependencies)}
    assert left_out == ({"numba"} if is_64_bit else {"numba", "webpush"})
    assert "--no-deps" in project


@pytest.mark.parametrize(("system", "libc"), [("linux", "glibc"), ("darwin", "")])
def test_elsewhere_the_install_script_leaves_it_to_pip(system, libc, monkeypatch):
    monkeypatch.setattr(sys, "platform", system)
    (project,) = pip_installs(libc, is_64_bit=True)
    assert "--no-deps" not in project
