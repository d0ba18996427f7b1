"""What is kept on the device: versioned documents, their migrations, and the storage beneath."""
