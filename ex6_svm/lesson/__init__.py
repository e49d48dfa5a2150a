"""The lesson's text, data, figures and expected values."""
