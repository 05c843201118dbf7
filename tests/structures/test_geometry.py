import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from ppkie.data.generated import generate_receipt
from ppkie.structures import geometry

RECEIPT = generate_receipt(3).page.points


@given(st.integers(0, 3), st.booleans(), st.floats(-0.5, 0.5), st.floats(5, 300), st.floats(5, 40))
def test_a_quad_may_start_at_any_corner_and_run_either_way(start, backwards, angle, width, height):
    quad = geometry.rotate(geometry.corners(np.array([0, 0, width, height])), angle)
    typed = np.roll(quad[::-1] if backwards else quad, start, axis=0)
    np.testing.assert_allclose(geometry.clockwise(typed[None]), geometry.clockwise(quad[None]), atol=1e-9)


@given(st.floats(-30, 30), st.sampled_from([0, 90, 180, 270]), st.floats(0.3, 5), st.floats(-999, 999))
def test_upright_boxes_ignore_tilt_turn_scale_and_margin(tilt, turn, scale, margin):
    moved = geometry.rotate(RECEIPT, np.radians(tilt + turn)) * scale + margin
    np.testing.assert_allclose(geometry.upright(moved, turn), geometry.upright(RECEIPT), atol=1e-6)


@given(st.lists(st.lists(st.integers(0, 50), min_size=4, max_size=4), max_size=12))
def test_reading_order_holds_each_box_once_whatever_the_boxes(rows):
    rectangles = geometry.upright(geometry.corners(np.array(rows, float).reshape(-1, 4)))
    assert np.isfinite(rectangles).all()
    assert sorted(geometry.reading_order(rectangles)) == list(range(len(rows)))


def test_lines_run_from_the_top_and_from_the_left():
    rectangles = np.array([[9, 2.2, 12, 3.2], [0, 0, 4, 1], [0, 2, 5, 3], [9, -0.2, 12, 0.8]])
    assert geometry.text_lines(rectangles) == [[1, 3], [2, 0]]
