"""Any plotly figure as a widget."""
