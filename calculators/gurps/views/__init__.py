"""The fields and the wording that the GURPS calculators share."""
