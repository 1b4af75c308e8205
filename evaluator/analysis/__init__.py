"""Questions asked of finished runs and of ratings."""
