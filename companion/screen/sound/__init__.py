"""Makes the sounds, and finds a device to play them on."""
