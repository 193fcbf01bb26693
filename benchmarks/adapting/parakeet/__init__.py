"""Adapts Parakeet's encoder, as it is in four bits. The transducer stays as it is."""
