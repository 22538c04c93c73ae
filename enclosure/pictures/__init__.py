"""The pictures of the build guide, rendered from the model."""
