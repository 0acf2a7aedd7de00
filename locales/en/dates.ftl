## Due dates. The lists of days and months are in order.

word-due-weekdays = Monday/Mon, Tuesday/Tue/Tues, Wednesday/Wed/Weds, Thursday/Thu/Thur/Thurs, Friday/Fri, Saturday/Sat, Sunday/Sun
word-due-months = January/Jan, February/Feb, March/Mar, April/Apr, May, June/Jun, July/Jul, August/Aug, September/Sep/Sept, October/Oct, November/Nov, December/Dec
word-due-near-days = today, tomorrow/tmrw, day after tomorrow
word-due-tonight = tonight, this evening
word-due-evening = night, at night, evening, in the evening
word-due-noon = noon, midday
word-due-midnight = midnight, end of day, end of the day, EOD
word-due-am = am, a.m, in the morning
word-due-pm = pm, p.m, in the afternoon
# After an hour, as in "9 o'clock" or "17h".
word-due-oclock = o'clock, h
# Before an hour.
word-due-at = at
# After a day's number, as in "15th".
word-due-ordinal = st, nd, rd, th
# Before a day's number that has no month.
word-due-the = the
# Between a day, its month and its year.
word-due-of = of, the
word-due-next = next
word-due-this = this
# The T is that of 2027-03-05T14:00.
word-due-filler = on, by, until, till, before, due, coming, the, of, T
# Before a span.
word-due-in = in, within
# Takes a task's due date away.
word-due-never = none, never, no, off
unclear-due = Write the due date like `friday 5pm`, `January 15`, `2027-01-15` or `3 days`.
refusal-due-needs-zone = Which time zone is the class in? Run this again with `zone`, such as `Europe/London`, and I will keep it for this channel. Nothing is set yet.
refusal-due-no-such-day = The calendar has no such day. Check the number, and the weekday if you gave one.
refusal-due-unclear = That could mean more than one time, so nothing is set. Run the whole command again, with one of these as `due`:
# Suggested before anything is typed, with spaces between.
zones-usual = America/New_York America/Chicago America/Denver America/Los_Angeles Europe/London Europe/Dublin Asia/Kolkata Asia/Singapore Australia/Sydney Pacific/Auckland
