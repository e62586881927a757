"""Two to four on one screen: Co-op down through Descent, and rounds of Scramble and Hunt."""
