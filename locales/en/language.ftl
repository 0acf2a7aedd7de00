# What the bot needs to know about this language, and the smallest pieces of its sentences.

# Its name for itself.
language-name = English
# Discord's codes for it, with spaces between.
language-on-discord = en-US en-GB
# The CLDR locale for numbers and lists. This one puts no comma before "or".
language-formats = en-GB

percent = { $number }%
range = { $first } to { $last }
span-days = { $count } { $count ->
        [one] day
       *[other] days
    }
span-hours = { $count } { $count ->
        [one] hour
       *[other] hours
    }
span-minutes = { $count } { $count ->
        [one] minute
       *[other] minutes
    }
span-seconds = { $count } { $count ->
        [one] second
       *[other] seconds
    }
# In a terminal. Discord shows its own countdown, with the same meaning.
countdown = in { $span }
unnamed-member = a player

# These stand for something typed that is not quoted back.
quoted-huge-number = a huge number
quoted-fraction = a fraction
quoted-symbol = a symbol
