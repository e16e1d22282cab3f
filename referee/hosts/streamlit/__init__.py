"""The host on a computer: a Streamlit server for the tablet and the phones."""
