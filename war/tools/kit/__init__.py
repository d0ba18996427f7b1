"""What a publisher brings to a build: options, and a brand."""
