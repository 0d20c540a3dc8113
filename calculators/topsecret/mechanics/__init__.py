"""What the Top Secret/S.I. calculators share."""
