"""The screens. Each is a function that returns nodes; one Streamlit component draws them."""
