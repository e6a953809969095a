"""The arrays that stand in for NumPy's in a browser. tests/browser/site/test_kernel.py runs the kernel on them."""

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from allfives.games.fives.kernel import nets
from allfives.native.compiling import record
from allfives.native.wasm import arrays

KINDS = st.sampled_from(["bool_", "int8", "uint8", "int16", "int32", "int64", "float32", "float64"])
SHAPES = st.lists(st.integers(1, 5), max_size=2).map(tuple)
FIELDS = st.recursive(KINDS, lambda inner: st.lists(st.tuples(inner, SHAPES), min_size=1, max_size=4), max_leaves=8)


def kind_of(module, make_record, described):
    if isinstance(described, str):
        return getattr(module, described)
    return make_record(
        {f"f{at}": (kind_of(module, make_record, it), shape) for at, (it, shape) in enumerate(described)}
    )


@given(FIELDS.filter(lambda described: not isinstance(described, str)))
def test_a_record_is_laid_out_as_numpy_lays_it_out(fields):
    ours, theirs = kind_of(arrays, arrays.Record, fields), kind_of(np, lambda each: record(**each), fields)
    assert (ours.itemsize, ours.names) == (theirs.itemsize, theirs.names)
    assert [ours[name].offset for name in theirs.names] == [theirs.fields[name][1] for name in theirs.names]


@example([0.0005], 3)  # Python rounds this up
@given(st.lists(st.floats(0, 1), min_size=1), st.sampled_from([3, 9]))
def test_rounding_is_numpys_to_the_last_bit(numbers, digits):
    assert arrays.array(numbers).round(digits).tolist() == np.array(numbers).round(digits).tolist()


def test_a_net_is_read_as_numpy_reads_it():
    path = nets.nets_folder() / "classic.npz"
    with arrays.load(path, allow_pickle=False) as ours, np.load(path) as theirs:
        assert {name: each.tolist() for name, each in ours.items()} == {name: theirs[name].tolist() for name in theirs}


def test_a_view_that_would_not_be_contiguous_is_refused():
    with pytest.raises(NotImplementedError):
        arrays.zeros(4)[::2]
    with pytest.raises(NotImplementedError):
        arrays.zeros(2, arrays.Record({"seat": arrays.int64}))["seat"]
