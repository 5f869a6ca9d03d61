"""Reading hand histories. Nothing here knows of reviews.

| Module        | Job                                                        |
|---------------|------------------------------------------------------------|
| `gathering`   | The hands of many texts, each once; and what is left out   |
| `files`       | The texts in files, folders and zips                       |
| `texts`       | Splits a text into hands                                   |
| `sites/`      | Each site's lines, as patterns that `grammar` explains     |
| `phh`         | The open format                                            |
| `parser`      | From a hand's lines to a `record` of its seats and events  |
| `seating`     | Who is dealt in, in what order, at what stakes             |
| `ledger`      | Posts the bets by the rules, and makes the pots            |
| `shown`       | The cards                                                  |
| `payout`      | Awards the pots, and checks the text against that          |
| `notices`     | Lines outside the play, and what they tell of a tournament |
| `hand`        | The result                                                 |
"""
