"""Speech servers that speak the Wyoming protocol."""
