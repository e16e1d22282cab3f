from hypothesis import given, settings
from hypothesis import strategies as st

from referee.core.patch import combine, difference, from_leaves, leaves, merge

keys = st.sampled_from("abc")
values = st.recursive(
    st.integers(0, 2) | st.lists(st.integers(0, 2), max_size=2), lambda inner: st.dictionaries(keys, inner)
)
documents = st.dictionaries(keys, values)
quick = settings(derandomize=True, deadline=None, database=None)


def test_mappings_merge_null_removes_and_lists_replace():
    assert merge({"a": {"b": 1, "c": 2}, "d": [1, 2]}, {"a": {"b": None}, "d": [3]}) == {"a": {"c": 2}, "d": [3]}


def test_combined_patches_keep_a_removal():
    assert combine({"a": {"b": 1}}, {"a": {"c": None}}) == {"a": {"b": 1, "c": None}}


def test_a_difference_names_only_what_changed():
    assert difference({"a": {"b": 1, "c": 2}, "d": 3}, {"a": {"b": 1, "c": 5}}) == {"a": {"c": 5}, "d": None}


@quick
@given(documents, documents)
def test_a_difference_leads_from_one_document_to_the_other(before, after):
    assert merge(before, difference(before, after)) == after


@quick
@given(documents)
def test_a_patch_is_its_leaves(patch):
    assert from_leaves(dict(leaves(patch))) == patch
