"""The fields and wording that the Top Secret/S.I. calculators share."""
