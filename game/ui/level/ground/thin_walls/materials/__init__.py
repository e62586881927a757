"""What each zone is built of. A module draws one material, in whatever colours its theme has."""
