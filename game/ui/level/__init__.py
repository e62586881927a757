"""How a level in play looks and sounds."""
