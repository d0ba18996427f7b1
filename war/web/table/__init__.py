"""The table: where everything lies, and how the cards and seats are drawn."""
