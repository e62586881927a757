"""How an arena looks: its renewals, its pace and its last seconds."""
