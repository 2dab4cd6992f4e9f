/** Questions that fit most repositories, and that nothing was tuned to. */
export const QUESTIONS = `how are errors reported to the caller
parse a configuration file
retry a request after a timeout
where is the cache invalidated
convert a string to a number
read the whole body of a response
escape special characters in html
how does the scheduler pick the next task
check whether a path is inside a folder
sort a list with a custom comparison
lock shared state between threads
format a date for display
open a network connection
validate user input
write a log message
decode base64 data
how are plugins loaded
compute a hash of the contents
walk a directory tree
release memory that is no longer used
cancel a running operation
match a pattern against text
handle a signal from the operating system
serialize an object to json
split a line into tokens
resolve a relative url
compress a stream
generate a random identifier
fix crash when the buffer is empty
default options`.split('\n');

/** With a rare word, a common one, alternatives, and no word at all. */
export const REGEXES = [
  'not found',
  String.raw`func \w+Handler\(`,
  String.raw`return\s+(nil|null|None|false)`,
  'TODO|FIXME|XXX',
  String.raw`\d{4}-\d{2}-\d{2}`,
];
