"""The yardstick: the least that a Streamlit app can do for a tap."""

import streamlit as st


def count():
    st.session_state.taps = st.session_state.get("taps", 0) + 1


st.button(f"Tapped {st.session_state.get('taps', 0)}", key="one", on_click=count)
