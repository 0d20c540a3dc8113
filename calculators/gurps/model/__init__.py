"""GURPS as a library: typed values in, typed outcomes out, and no wording."""
