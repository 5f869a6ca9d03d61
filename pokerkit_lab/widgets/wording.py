"""The package's messages, in the words of an explorer's screen."""

import re
from collections.abc import Mapping

_QUOTED = r"(?<!\w)'[^']*'"  # the user's own text, which stays as it is
_ANY_PLACE = r"\[\d+\]"

#: What the package says of the blinds.
BLINDS_PHRASES = {
    "blinds[0]": "“Small blind”",
    "blinds[1]": "“Big blind”",
    "blinds are (small, big), with": "“Small blind” and “Big blind” must have",
    "ante must": "“Ante” must",
}


def reworded(message: str, wording: Mapping[str, str]) -> str:
    """A message with each name or phrase of `wording` replaced. "stacks[]" is any one of a list."""
    longest_first = sorted(wording, key=len, reverse=True)
    phrases = [re.escape(phrase).replace(r"\[\]", _ANY_PLACE) for phrase in longest_first]
    whole_words = [rf"(?<![\w-]){phrase}(?![\w-])" for phrase in phrases]

    def replacement(found: re.Match[str]) -> str:
        in_any_place = re.sub(_ANY_PLACE, "[]", found[0])
        return wording.get(found[0], wording.get(in_any_place, found[0]))

    return re.sub("|".join([_QUOTED, *whole_words]), replacement, message)
