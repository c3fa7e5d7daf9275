"""Roll20's saved Chat Archive, as the data in its script or as the page drawn from that."""
