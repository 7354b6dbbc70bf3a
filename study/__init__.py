"""Measures how well `gyre check` finds and names mistakes, sharing no code with gyre."""
