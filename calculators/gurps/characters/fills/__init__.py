"""What a character supplies to each calculator.

A fill names every input that it answers for, so that one pick clears the last. It gives None for a figure
that the sheet lacks, and the calculator then asks for it.
"""
