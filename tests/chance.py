from companion.engine.chance import Chance


class Scripted(Chance):
    """Gives exactly these numbers, and fails a test that asks for more."""

    def __init__(self, *numbers):
        self.numbers = list(numbers)

    def below(self, limit):
        assert self.numbers, "chance was used where none was expected"
        assert self.numbers[0] < limit
        return self.numbers.pop(0)
