"""What the GURPS calculators share."""
