"""How an arena looks: its renewals, its sleepers, its pace, its fever and its last seconds."""
