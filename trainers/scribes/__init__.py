"""`hands`: who wrote which part, by the method of Kohmoto et al. and with a control for light."""
