"""The one Streamlit component: nodes go out to it, and numbered taps come back."""
