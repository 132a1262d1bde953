"""What all widgets share: views and intents, records, the theme, controls and the chart."""
