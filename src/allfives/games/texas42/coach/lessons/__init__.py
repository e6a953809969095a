"""The lessons and drills. `content` lists the lessons, and `views` builds the JSON of both."""
