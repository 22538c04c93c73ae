"""The computer's levels, and simulated games between them."""
