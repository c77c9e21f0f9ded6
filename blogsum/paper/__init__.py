"""Mithun and Kosseim's methods: OList and BlogSum."""
